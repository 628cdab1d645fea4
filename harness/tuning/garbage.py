"""Python's collector walks a job's objects again and again, and then those that all earlier jobs have left in caches.

So it runs seldom within a job, and what outlives a job is never walked again. A child that grows is replaced anyway.
"""

from __future__ import annotations

import gc

import torch

from harness.tuning import Site


def install(site: Site) -> None:
    gc.set_threshold(50_000)
    site.after_job.append(_settle)


def _settle() -> None:
    gc.collect()
    if not torch.cuda.is_initialized():  # growth on a GPU would go unnoticed
        gc.freeze()
