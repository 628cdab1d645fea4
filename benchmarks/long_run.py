"""The figures of the long run in `four_hours/`: its raw summary, held against the labels beside it."""

from __future__ import annotations

import csv
import json
import statistics
from collections import Counter
from pathlib import Path

FOLDER = Path(__file__).with_name("four_hours")
HOUR = 3600


def by_hour(timeline: list[dict[str, float]], labels: list[dict[str, str]]) -> None:
    """`labels` are in the order in which the findings were met."""
    print("hour  CPU-s  programs a CPU-minute  findings  new  first causes  median MB  most MB")
    before = dict.fromkeys(timeline[0], 0.0)
    for hour in range(round(timeline[-1]["seconds"] / HOUR)):
        points = [point for point in timeline if hour * HOUR < point["seconds"] <= (hour + 1) * HOUR]
        gain = {key: points[-1][key] - before[key] for key in before}
        earlier, so_far = ({row["cause"] for row in labels[: int(at["findings"])]} for at in (before, points[-1]))
        memory, before = [point["megabytes"] for point in points], points[-1]
        print(
            f"{hour + 1:4}  {gain['cpu_seconds']:5.0f}  {60 * gain['programs'] / gain['cpu_seconds']:21.1f}  "
            f"{gain['findings']:8.0f}  {gain['new_findings']:3.0f}  {len(so_far - earlier - {''}):12}  "
            f"{statistics.median(memory):9.0f}  {max(memory):7}"
        )


def count(name: str, labels: list[dict[str, str]]) -> None:
    real = [label for label in labels if label["cause"]]
    causes = {label["cause"]: label for label in real}
    later = [label for label in causes.values() if label["in 235e375"] == "no"]
    print(f"\n{name}: {len(labels)}, of which {len(real)} are real ({len(real) / len(labels):.1%})")
    print(f"  {len(causes)} causes, {len(real) / len(causes):.2f} findings for each")
    print(
        f"  {len(later)} that 235e375 does not ship, {sum(label['silent'] == 'yes' for label in later)} of them silent"
    )
    print(f"  by area: {dict(Counter(label['area'] for label in later).most_common())}")


def main() -> None:
    summary = json.loads((FOLDER / "state" / "summary.json").read_text(encoding="utf-8"))
    with (FOLDER / "labels.tsv").open(encoding="utf-8", newline="") as file:
        labels = {row["id"]: row for row in csv.DictReader(file, delimiter="\t")}
    met = [labels[row["id"]] for row in summary["findings"]]
    by_hour(summary["timeline"], met)
    count("All findings", met)
    count("Those stored as new", [labels[row["id"]] for row in summary["findings"] if row["new"]])


if __name__ == "__main__":
    main()
