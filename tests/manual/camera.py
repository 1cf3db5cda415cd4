"""Photograph messages at phone width, in SimCord's preview. Needs Playwright, and Chromium on the PATH."""

import io
import shutil
from functools import partialmethod
from unittest.mock import patch

from PIL import Image
from playwright.async_api import BrowserType

PHONE = (420, 2400)


async def photograph(env, channel, viewer, message, path):
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    with patch.object(BrowserType, "launch", launch):
        async with env.preview(channel, viewers=[viewer]) as preview:
            capture = await preview.screenshot(target=message, viewport=PHONE, allow_incomplete=True)
    Image.open(io.BytesIO(capture.png)).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(
        path, optimize=True
    )
