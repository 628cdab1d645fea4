format: 2
title: '[aoti] `GRU` makes two outputs share memory'
target: aoti
kind: alias
severity: graph-or-alias
signature:
  target: aoti
  symptom: 'alias: separate becomes shares memory'
  needs:
  - GRU
  - aten:add
  - aten:mm
  - aten:mul
  - aten:sigmoid
  - aten:stack
  - aten:sub
  - aten:tanh
  - aten:unbind
  - aten:unsafe_split
  - aten:zeros
status: duplicate
duplicate_of: inductor-gru-alias
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: shares memory
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: 'inconclusive: nothing was compiled'
  inductor, dynamic: 'inconclusive: nothing was compiled'
  aoti: differs
  aoti, dynamic: differs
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
    function: one_layer_rnn
    line: 4028
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: gru_impl
    line: 4558
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: cat
    line: 2514
    evidence: Switching off the lowering `aten.cat` cures it. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: gru_cell
    line: 4497
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: cat.<locals>.unwrap_tensor
    line: 2554
    evidence: Switching off the lowering `aten.cat` cures it. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  cure:
    knock_out: 'lowering: aten.cat'
    spares:
    - torch/_inductor/codegen/common.py:Kernel.remove_buffer
  stage: what AOTInductor makes of this exported graph
  listing: |-
    def forward(self, p_global_layer1_weight_ih_l0: "f32[6, 3]", p_global_layer1_weight_hh_l0: "f32[6, 2]", args_0: "f32[2, 3]"):
        unsqueeze: "f32[2, 1, 3]" = torch.ops.aten.unsqueeze.default(args_0, 1)
        zeros: "f32[1, 1, 2]" = torch.ops.aten.zeros.default([1, 1, 2], dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
        gru = torch.ops.aten.gru.input(unsqueeze, zeros, [p_global_layer1_weight_ih_l0, p_global_layer1_weight_hh_l0], False, 1, 0.0, True, False, False)
        getitem: "f32[2, 1, 2]" = gru[0]
        getitem_1: "f32[1, 1, 2]" = gru[1]
        squeeze: "f32[2, 2]" = torch.ops.aten.squeeze.dim(getitem, 1)
        squeeze_1: "f32[1, 2]" = torch.ops.aten.squeeze.dim(getitem_1, 1)
        return (squeeze, squeeze_1)
