"""Discrete Fourier transforms."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.rules import each

RULES = [
    *each("fft ifft", 'torch.fft.{op}({x}, dim={dim}) || torch.fft.{op}({x}, norm="ortho")', kinds="fc", ranks=(1, 4)),
    *each("rfft ihfft", "torch.fft.{op}({x}, dim={dim}) || torch.fft.{op}({x}, n=4)", kinds="f", ranks=(1, 4)),
    *each("fft2 ifft2 fftn ifftn", "torch.fft.{op}({x})", kinds="fc", ranks=(2, 4)),
    *each("rfft2 rfftn", "torch.fft.{op}({x})", kinds="f", ranks=(2, 4)),
    # Real input is a valid half spectrum. Libraries differ on a spectrum whose first term has an imaginary part.
    *each("irfft hfft", "torch.fft.{op}({x}, dim={dim})", kinds="f", ranks=(1, 4)),
    *each("fftshift ifftshift", "torch.fft.{op}({x})", kinds="fhic", ranks=(1, 4), grade=Grade.GIVEN),
]
