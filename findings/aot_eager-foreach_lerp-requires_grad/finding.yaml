format: 2
title: '[aot_eager] a returned input loses the requires_grad that it gains from a write to its aliased view'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - _foreach_lerp
  - input:aliased
  - input:view
  - with:write
  - aten:foreach_lerp
status: open
origin: fuzzer
statements: 1
where: out.requires_grad
eager: 'True'
compiled: 'False'
ladder:
  dynamo: 'raises: RuntimeError'
  dynamo, dynamic: 'raises: RuntimeError'
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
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
  - file: torch/_functorch/_aot_autograd/input_output_analysis.py
    function: create_synthetic_base_metadata
    line: 277
    evidence: The output keeps the `requires_grad` of the first analysis, which traced the aliased inputs as unrelated tensors and so found False; `gen_alias_from_base` then detaches it. It should be worked out again from the merged base, which the write makes require grad.
    certainty: read
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: merge_view_inputs
    line: 2306
    evidence: It is cured if `len(aliased_input_indices_no_false_sharing) <= 1` (line 2306) is taken as True. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AOTSyntheticBaseWrapper.post_compile
    line: 2068
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/input_output_analysis.py
    function: compute_overlapping_inputs
    line: 341
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AOTSyntheticBaseWrapper.pre_compile
    line: 1921
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Move `torch._foreach_lerp_([y, z], [w, u], 0.25)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(y, z, w, u):
          torch._foreach_lerp_([y, z], [w, u], 0.25)


      def program(x, y, z, w, u):
          uncompiled(y, z, w, u)
          return x


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = x.view_as(x)
          z = torch.tensor([1.0, 2.0])
          w = torch.tensor([1.0, 2.0], requires_grad=True)
          u = torch.tensor([1.0, 2.0])
          return x, y, z, w, u
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/runtime_wrappers.py:merge_view_inputs: True for len(aliased_input_indices_no_false_sharing) <= 1'
    spares:
    - torch/_functorch/_aot_autograd/runtime_wrappers.py:merge_view_inputs.<locals>._are_differentiable_views
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", primals_2: "f32[2][1]cpu", primals_3: "f32[2][1]cpu", primals_4: "f32[2][1]cpu"):
        clone: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_1)
        as_strided: "f32[2][1]cpu" = torch.ops.aten.as_strided.default(clone, [2], [1], 0)
        _foreach_lerp = torch.ops.aten._foreach_lerp.Scalar([as_strided, primals_2], [primals_3, primals_4], 0.25)
        getitem: "f32[2][1]cpu" = _foreach_lerp[0]
        getitem_1: "f32[2][1]cpu" = _foreach_lerp[1]
        as_strided_scatter: "f32[2][1]cpu" = torch.ops.aten.as_strided_scatter.default(clone, getitem, [2], [1], 0)
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(primals_2, getitem_1)
        as_strided_5: "f32[2][1]cpu" = torch.ops.aten.as_strided.default(as_strided_scatter, [2], [1], 0)
        return (as_strided_scatter, as_strided_5)
