from bot.hosting.backoff import DAY, Crashes


def crash_loop(db, until):
    """The times at which a bot connects, if it crashes a second after each."""
    now, starts = 0, []
    while now < until:
        crashes = Crashes(db, now)
        now += crashes.wait(now)
        crashes.starting(now)
        starts.append(now)
        now += 1
    return starts


def test_a_handful_of_crashes_costs_nothing_and_then_the_wait_doubles(tmp_path):
    assert crash_loop(tmp_path / "t.db", until=60) == [*range(11), 15, 25, 45, 85]


def test_a_crash_loop_stays_far_below_discords_daily_limit(tmp_path):
    starts = crash_loop(tmp_path / "t.db", until=2 * DAY)
    assert max(sum(first <= time < first + DAY for time in starts) for first in starts) <= 115


def test_clean_stops_are_not_counted(tmp_path):
    for now in range(50):
        crashes = Crashes(tmp_path / "t.db", now)
        assert crashes.wait(now) == 0
        crashes.starting(now)
        crashes.stopped_cleanly()


def test_time_spent_stopped_counts_as_waiting(tmp_path):
    later = crash_loop(tmp_path / "t.db", until=5000)[-1] + 15 * 60
    assert Crashes(tmp_path / "t.db", later).wait(later) == 0


def test_a_torn_file_or_a_clock_set_back_does_not_hold_the_bot(tmp_path):
    (tmp_path / "t.db.starts").write_bytes(b"9000\n" * 50 + b"\xff\x00")
    assert Crashes(tmp_path / "t.db", 100).wait(100) == 0
