format: 2
title: '[inductor] `stack` with `unbind` makes an output and an input one object instead of separate copies, given `unbind_stack_pass` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.unbind_stack_pass
  - stack
  - unbind
  - with:several-views
  - aten:stack
  - aten:unbind
  - 'culprit:rewrite: merge_unbind_stack (alias)'
status: duplicate
duplicate_of: inductor-cat-split-alias
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: separate
compiled: same object
culprit: 'rewrite: merge_unbind_stack'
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
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.replace_cat
    line: 1090
    evidence: It is cured if `len(user_inputs_new_transformed) > 1` (line 1090) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.simplify
    line: 704
    evidence: It is cured if `not transform_params_list` (line 704) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: UnbindCatRemover.remove_unbind
    line: 1163
    evidence: It is cured if `not is_sorted_and_consecutive(getitem_indices) or len(getitem_indices) != len(unbind_node.meta['exam` (line 1163) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_user_input_list
    line: 732
    evidence: It is cured if `user.target in (torch.cat, torch.stack)` (line 732) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_simplified_split_ranges
    line: 817
    evidence: It is cured if `len(split_sections) == len(split_ranges)` (line 817) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `unbind_stack_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b, c, d = torch.unbind(x, dim=1)
          return torch.stack([a, b, c, d], dim=1)


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(4, 4)
          return (x,)
  cure:
    knock_out: 'rewrite: merge_unbind_stack'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:merge_unbind_stack
  stage: the forward graph after Inductor's passes
