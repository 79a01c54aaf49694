"""What the operator sets, in the environment or a `.env` file."""

from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TABLESIDE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    db: Path = Path("tableside.db")
    without_packs: str = ""
    """Built-in packs to switch off, by folder name, with commas between."""

    @property
    def packs_off(self) -> frozenset[str]:
        return frozenset(self.without_packs.casefold().replace(",", " ").split())
