format: 2
title: '[inductor] the auto chunker with `aggressive_recomputation` raises that `invoke_subgraph` has no `val` metadata'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Node NAME didn''t have `val` metadata; we should always have `val` metadata on the nodes. @ torch/_functorch/partitioners.py:_size_of'
  needs:
  - cross_entropy
  - dtype:integer
  - linear
  - set:functorch.aggressive_recomputation
  - set:inductor.auto_chunker.amplify_ratio_threshold
  - set:inductor.auto_chunker.enable
  - set:inductor.auto_chunker.output_size_threshold
  - aten:log_softmax
  - aten:mm
  - aten:nll_loss_forward
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: Node invoke_subgraph didn''t have `val` metadata; we should always have `val` metadata on the nodes.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/compile_fx.py", line 2769, in partition_fn
    File "torch/_functorch/partitioners.py", line 4366, in min_cut_rematerialization_partition
    File "torch/_functorch/partitioners.py", line 3556, in choose_saved_values_set
    File "torch/_functorch/partitioners.py", line 2799, in solve_min_cut
    File "torch/_functorch/partitioners.py", line 2668, in should_ban_recomputation
    File "torch/_functorch/partitioners.py", line 1911, in _size_of
  RuntimeError: Node invoke_subgraph didn't have `val` metadata; we should always have `val` metadata on the nodes.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/partitioners.py
    function: _size_of
    line: 1911
    evidence: The error comes through this line. It is cured if `node.op == 'get_attr' or (isinstance(node.target, torch._ops.OpOverload) and len(node.target._schema` (line 1906) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_functorch/partitioners.py
    function: solve_min_cut.<locals>.should_ban_recomputation
    line: 2668
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/auto_chunker/applier.py
    function: ChunkingApplier.build_subgraph
    line: 225
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/auto_chunker/applier.py
    function: ChunkingApplier.call_subgraph_for_each_chunk
    line: 358
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/auto_chunker/applier.py
    function: ChunkingApplier.chunk_subgraph_input
    line: 172
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._functorch.config.aggressive_recomputation = False`.
    settings:
      functorch.aggressive_recomputation: false
  cure:
    knock_out: 'branch: torch/_functorch/partitioners.py:_size_of: True for node.op == ''get_attr'' or (isinstance(node.target, torch._ops.OpOverload) and len(node.target._schema.returns) == 0)'
    spares:
    - torch/_dynamo/exc.py:BackendCompilerFailed.__init__
  stage: the forward graph after Inductor's passes
