format: 2
title: '[export] `autograd.functional.vhp` exports a graph with inconsistent `users`, so dead-code elimination in `unflatten` raises SystemError'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: SystemError: <method ''_update_args_kwargs'' of ''torch._C._NodeBase'' objects> returned a result with an exception set @ torch/fx/graph.py:erase_node'
  needs:
  - grad
  - set:export.unflatten
  - sum
  - aten:ones_like
  - aten:sum
  - aten:zeros_like
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'SystemError: <method ''_update_args_kwargs'' of ''torch._C._NodeBase'' objects> returned a result with an exception set'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/unflatten.py", line 824, in unflatten
    File "torch/export/_remove_effect_tokens_pass.py", line 195, in _remove_effect_tokens
    File "torch/fx/graph.py", line 2763, in eliminate_dead_code
    File "torch/fx/graph.py", line 1718, in erase_node
  SystemError: <method '_update_args_kwargs' of 'torch._C._NodeBase' objects> returned a result with an exception set
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/graph.py
    function: Graph.erase_node
    line: 1718
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _sequential_split_and_maybe_inline_subgraphs
    line: 101
    evidence: It is cured if `not need_replacing` (line 101) is taken as True. Its rarest step here is taken by 1 of 25 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/replace_with_hop_pass_util.py
    function: _sequential_split_and_maybe_inline_subgraphs_helper
    line: 140
    evidence: A guess. Its rarest step here is taken by 1 of 25 passing neighbours.
    certainty: guess
  - file: torch/fx/passes/split_module.py
    function: _split_module
    line: 211
    evidence: A guess. Its rarest step here is taken by 1 of 25 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.get_replace_hook.<locals>._
    line: 572
    evidence: A guess. Its rarest step here is taken by 1 of 25 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `unflatten`.
    settings:
      export.unflatten: false
  cure:
    knock_out: 'branch: torch/_export/passes/replace_set_grad_with_hop_pass.py:_sequential_split_and_maybe_inline_subgraphs: True for not need_replacing'
    spares:
    - torch/_export/utils.py:sequential_split
  stage: the exported graph, or the module made of it
