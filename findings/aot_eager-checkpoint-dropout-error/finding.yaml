format: 2
title: '[aot_eager] `checkpoint` of `dropout` is refused when nothing requires grad'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Activation checkpoint rematerialization in `forward-loss-backward` graph does not support RNG ops in recompute regions. @ torch/_functorch/_activation_checkpointing/remat_using_tags_for_fwd_loss_bwd_graph_pass.py:remat_using_tags_for_fwd_loss_bwd_graph'
  needs:
  - checkpoint
  - dropout
  - aten:bernoulli
  - aten:div
  - aten:empty_like
  - aten:mul
status: open
note: The pass that recomputes for a traced backward refuses random operators before it looks whether the graph has a backward at all.
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: Activation checkpoint rematerialization in `forward-loss-backward` graph does not support RNG ops in recompute regions. Please move RNG operations outside of recompute regions, or use joint graph mode (where partitioner handles RNG).'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/backends/debugging.py", line 427, in aot_eager
    File "torch/_dynamo/backends/common.py", line 156, in __call__
    File "torch/_functorch/aot_autograd.py", line 1253, in aot_module_simplified
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 364, in aot_stage2_compile
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 471, in aot_stage2_inference
    File "torch/_functorch/_activation_checkpointing/remat_using_tags_for_fwd_loss_bwd_graph_pass.py", line 109, in remat_using_tags_for_fwd_loss_bwd_graph
  RuntimeError: Activation checkpoint rematerialization in `forward-loss-backward` graph does not support RNG ops in recompute regions. Please move RNG operations outside of recompute regions, or use joint graph mode (where partitioner handles RNG).
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_activation_checkpointing/remat_using_tags_for_fwd_loss_bwd_graph_pass.py
    function: remat_using_tags_for_fwd_loss_bwd_graph
    line: 109
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_functorch/partitioners.py
    function: is_rng_op
    line: 220
    evidence: It is cured if `not (hasattr(node.target, 'tags') and torch.Tag.nondeterministic_seeded in node.target.tags)` (line 220) is taken as True. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/graph_compile.py
    function: aot_stage2_inference
    line: 471
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: dropout
    line: 1305
    evidence: It is cured if `train and p != 0` (line 1305) is taken as False. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: shown
  - file: torch/_functorch/partitioners.py
    function: has_recomputable_rng_ops
    line: 251
    evidence: It is cured if `must_recompute(node) and is_rng_op(node)` (line 251) is taken as False. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._functorch.config.remat_using_tags_for_fwd_loss_bwd_graph = False`.
    settings:
      functorch.remat_using_tags_for_fwd_loss_bwd_graph: false
  cure:
    knock_out: 'branch: torch/_functorch/partitioners.py:is_rng_op: True for not (hasattr(node.target, ''tags'') and torch.Tag.nondeterministic_seeded in node.target.tags)'
    spares:
    - torch/_functorch/partitioners.py:get_schema_arg_idx
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        native_dropout = torch.ops.aten.native_dropout.default(arg0_1, 0.5, True)
        return ()
