format: 2
title: '[inductor] `split` with `stack` scales an input by 3, given a write by the caller and `normalization_pass` set'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:write
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - stack
  - with:several-views
  - aten:split
  - aten:stack
  - 'culprit:rewrite: splitwithsizes_cat_replace (mutation)'
status: open
origin: fuzzer
statements: 1
where: inputs[0]
eager: '[1, 2, 3, 4] from index [0, 0] (16 of 16 differ)'
compiled: '[3, 6, 9, 12] from index [0, 0] (16 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 32.'
culprit: 'rewrite: splitwithsizes_cat_replace'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/post_grad.py
    function: is_valid_splitwithsizes_cat
    line: 1487
    evidence: It is cured if `cat_items_args_order != list(range(len(split_sizes)))` (line 1487) is taken as True. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_split_base
    line: 203
    evidence: It is cured if `split_node.args == new_args and split_node.kwargs == new_kwargs and (split_node.op == 'call_function` (line 203) is taken as True. Its rarest step here is taken by 6 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/pattern_matcher.py
    function: PatternMatcherPass.apply
    line: 2898
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _canonicalize_dim_arg
    line: 1497
    evidence: A guess. Its rarest step here is taken by 2 of 7 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/split_cat.py
    function: _get_split_args_default
    line: 113
    evidence: A guess. Its rarest step here is taken by 6 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: Leave `normalization_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b, c, d = torch.split(x, 2, dim=1)
          return torch.stack([a, b, c, d], dim=1)


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 8)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          out.mul_(3)
          return out
  cure:
    knock_out: 'rewrite: splitwithsizes_cat_replace'
    spares:
    - torch/_inductor/pattern_matcher.py:LoweringPatternEntry.apply
  stage: the forward code that Inductor generates
  listing: |-
    def call(self, args):
        arg0_1, = args
        args.clear()
        return (reinterpret_tensor(arg0_1, (2, 4, 2), (8, 2, 1), 0), )
