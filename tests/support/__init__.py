"""What tests share: a simulated server, the people in it, and ways to set a scene."""
