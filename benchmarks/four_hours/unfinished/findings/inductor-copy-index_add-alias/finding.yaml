format: 2
title: '[inductor] a result of `index_add` that is copied into its input is returned as that input'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - copy
  - dtype:integer
  - index_add
  - with:write
  - aten:index_add
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (alias)'
aliases:
- target: inductor
  symptom: value
  needs:
  - _foreach_add
  - no_grad
  - with:write
  - aten:foreach_add
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (mutation)'
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - copy
  - dtype:integer
  - index_put
  - with:write
  - aten:index_put
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (alias)'
status: open
origin: fuzzer
statements: 2
where: out against inputs[2]
eager: separate
compiled: same object
culprit: 'post_grad_passes: reinplace_inplaceable_ops'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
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
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.can_inplace
    line: 1018
    evidence: It lets an operation write straight into a graph input that is overwritten later, without asking whether the operation's result is also returned, so the output becomes the input itself. It should refuse when the result, or a view of it, is an output that eager keeps separate.
    certainty: read
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core
    line: 1425
    evidence: It is cured if `reinplace` (line 1425) is taken as False. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node
    line: 875
    evidence: It is cured if `user_loc < node_loc or (user_loc == node_loc and (not include_current))` (line 875) is taken as False. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta_index_put_
    line: 5169
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: index_put_impl
    line: 2195
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.can_inplace: True for any_use_of_views_after_node(node, shared_view_nodes, copy_node=copy_node, mutated_arg=mutated_arg)'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:should_reinplace_index_put
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "i64[2][1]cpu", arg2_1: "f32[2][1]cpu"):
        index_put: "f32[2][1]cpu" = torch.ops.aten.index_put_.default(arg0_1, [arg1_1], arg2_1, True)
        return (arg0_1,)
