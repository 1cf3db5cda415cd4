import subprocess
import sys
from pathlib import Path


def test_the_libraries_that_only_read_homebrew_are_not_loaded_with_the_bot():
    script = "import sys, bot.cli, bot.host.process; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[3], text=True)
    assert {"discord", "markdown_it", "openpyxl", "yaml"} & set(loaded.split()) == {"discord"}
