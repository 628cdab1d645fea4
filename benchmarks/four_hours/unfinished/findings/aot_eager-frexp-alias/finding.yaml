format: 2
title: '[aot_eager] two equal `frexp` calls are merged, so their returned results are one tensor'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: separate becomes same object'
  needs:
  - frexp
  - aten:frexp
  - culprit:common subexpressions (merged outputs)
status: reported
upstream: https://github.com/pytorch/pytorch/issues/88813
origin: fuzzer
statements: 3
where: out[0] against out[2]
eager: separate
compiled: same object
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/compile_utils.py
    function: fx_graph_cse
    line: 122
    evidence: '`nodes_that_alias_outputs` takes only nodes whose value is a single tensor, so an operator that returns a tuple is merged with its twin even when the elements of both are graph outputs. A node should be protected if any tensor in its value aliases an output.'
    certainty: read
  - file: torch/_inductor/pattern_matcher.py
    function: same_mutation_regions
    line: 2600
    evidence: Its rarest step here is taken by 0 of 29 passing neighbours.
    certainty: likely
  - file: torch/_functorch/partitioners.py
    function: _size_of
    line: 1879
    evidence: A guess. Its rarest step here is taken by 12 of 29 passing neighbours.
    certainty: guess
  - file: torch/_functorch/partitioners.py
    function: solve_min_cut
    line: 2815
    evidence: A guess. Its rarest step here is taken by 12 of 29 passing neighbours.
    certainty: guess
  - file: torch/_functorch/partitioners.py
    function: solve_min_cut.<locals>.should_ban_recomputation
    line: 2607
    evidence: A guess. Its rarest step here is taken by 12 of 29 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._functorch.config.cse = False`.
    settings:
      functorch.cse: false
  cure:
    knock_out: 'branch: torch/_functorch/compile_utils.py:fx_graph_cse: False for same_mutation_regions(n, duplicate_n_prev)'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", primals_2: "f32[2][1]cpu"):
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(primals_1, 1)
        frexp = torch.ops.aten.frexp.Tensor(primals_2)
        getitem_1: "i32[2][1]cpu" = frexp[1]
        getitem_3: "i32[2][1]cpu" = frexp[1]
        return (getitem_1, add, getitem_3)
