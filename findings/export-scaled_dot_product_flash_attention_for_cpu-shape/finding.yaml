format: 2
title: '[export] the decomposition of `_scaled_dot_product_flash_attention_for_cpu` returns the attention weights in place of the logsumexp'
target: export
kind: shape
severity: wrong-result
signature:
  target: export
  symptom: shape
  needs:
  - _scaled_dot_product_flash_attention_for_cpu
  - set:export.decompose
  - aten:scaled_dot_product_flash_attention_for_cpu
status: open
origin: fuzzer
statements: 1
where: out[1]
eager: (4, 4, 3)
compiled: (4, 4, 3, 6)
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_decomp/decompositions.py
    function: scaled_dot_product_flash_attention_for_cpu
    line: 6008
    evidence: Switching off the decomposition `aten._scaled_dot_product_flash_attention_for_cpu` cures it. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_decomp/__init__.py
    function: _core_aten_decompositions_post_autograd
    line: 345
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: matmul
    line: 5469
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: empty_like
    line: 5513
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: softmax
    line: 9404
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions()`.
    settings:
      export.decompose: false
  cure:
    knock_out: 'decomposition: aten._scaled_dot_product_flash_attention_for_cpu'
    spares:
    - torch/_inductor/compiler_bisector.py:CompilerBisector.disable_subsystem
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f32[4, 4, 3, 8]", args_1: "f32[4, 4, 6, 8]", args_2: "f32[4, 4, 6, 8]"):
        mul: "f32[4, 4, 3, 8]" = torch.ops.aten.mul.Scalar(args_0, 0.5946035575013605)
        permute: "f32[4, 4, 8, 6]" = torch.ops.aten.permute.default(args_1, [0, 1, 3, 2])
        mul_1: "f32[4, 4, 8, 6]" = torch.ops.aten.mul.Scalar(permute, 0.5946035575013605)
        expand: "f32[4, 4, 3, 8]" = torch.ops.aten.expand.default(mul, [4, 4, 3, 8])
        view: "f32[16, 3, 8]" = torch.ops.aten.view.default(expand, [16, 3, 8])
        expand_1: "f32[4, 4, 8, 6]" = torch.ops.aten.expand.default(mul_1, [4, 4, 8, 6])
        view_1: "f32[16, 8, 6]" = torch.ops.aten.view.default(expand_1, [16, 8, 6])
        bmm: "f32[16, 3, 6]" = torch.ops.aten.bmm.default(view, view_1)
        view_2: "f32[4, 4, 3, 6]" = torch.ops.aten.view.default(bmm, [4, 4, 3, 6])
        _softmax: "f32[4, 4, 3, 6]" = torch.ops.aten._softmax.default(view_2, -1, False)
        eq: "b8[4, 4, 3, 6]" = torch.ops.aten.eq.Scalar(view_2, -inf)
        logical_not: "b8[4, 4, 3, 6]" = torch.ops.aten.logical_not.default(eq)
        any_1: "b8[4, 4, 3, 1]" = torch.ops.aten.any.dim(logical_not, -1, True)
        logical_not_1: "b8[4, 4, 3, 1]" = torch.ops.aten.logical_not.default(any_1)
        full_like: "f32[4, 4, 3, 6]" = torch.ops.aten.full_like.default(_softmax, 0, pin_memory = False, memory_format = torch.preserve_format)
        where: "f32[4, 4, 3, 6]" = torch.ops.aten.where.self(logical_not_1, full_like, _softmax)
        expand_2: "f32[4, 4, 3, 6]" = torch.ops.aten.expand.default(where, [4, 4, 3, 6])
        view_3: "f32[16, 3, 6]" = torch.ops.aten.view.default(expand_2, [16, 3, 6])
        expand_3: "f32[4, 4, 6, 8]" = torch.ops.aten.expand.default(args_2, [4, 4, 6, 8])
        view_4: "f32[16, 6, 8]" = torch.ops.aten.view.default(expand_3, [16, 6, 8])
        bmm_1: "f32[16, 3, 8]" = torch.ops.aten.bmm.default(view_3, view_4)
        view_5: "f32[4, 4, 3, 8]" = torch.ops.aten.view.default(bmm_1, [4, 4, 3, 8])
        permute_1: "f32[3, 4, 4, 8]" = torch.ops.aten.permute.default(view_5, [2, 0, 1, 3])
        clone: "f32[3, 4, 4, 8]" = torch.ops.aten.clone.default(permute_1, memory_format = torch.contiguous_format)
        permute_2: "f32[4, 4, 3, 8]" = torch.ops.aten.permute.default(clone, [1, 2, 0, 3])
        return (permute_2, where)
