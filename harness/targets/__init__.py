"""The targets' names and their ladder. No torch here: `harness.targets.registry` builds them."""

LADDER = ("dynamo", "aot_eager", "aot_eager_decomp_partition", "inductor")
TORCHSCRIPT = ("script", "trace")
DEFAULT_TARGETS = ("dynamo", "aot_eager", "inductor", *TORCHSCRIPT)


def backend_name(target: str) -> str:
    """What `torch.compile` calls the target."""
    return "eager" if target == "dynamo" else target


def rungs_below(target: str) -> tuple[str, ...]:
    """The rungs that are under the target whatever it is built from, lowest first."""
    if target in LADDER:
        return LADDER[: LADDER.index(target)]
    return () if target in (*TORCHSCRIPT, "eager") else LADDER[:1]


def is_pytorchs(target: str) -> bool:
    return target in (*LADDER, *TORCHSCRIPT, "eager")
