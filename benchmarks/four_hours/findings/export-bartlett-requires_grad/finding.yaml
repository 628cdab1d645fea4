format: 2
title: '[export] `bartlett` cuts the result off from autograd'
target: export
kind: requires_grad
severity: graph-or-alias
signature:
  target: export
  symptom: 'requires_grad: True becomes False'
  needs:
  - bartlett
  - aten:abs
  - aten:linspace
  - aten:rsub
status: open
origin: fuzzer
where: out.requires_grad
eager: 'True'
compiled: 'False'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/_unlift.py
    function: _get_codegen
    line: 377
    evidence: A guess. Its rarest step here is taken by 5 of 7 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_linspace_logspace
    line: 142
    evidence: A guess. Its rarest step here is taken by 2 of 7 passing neighbours.
    certainty: guess
  - file: torch/export/_unlift.py
    function: _check_input_constraints_for_module
    line: 237
    evidence: A guess. Its rarest step here is taken by 5 of 7 passing neighbours.
    certainty: guess
  - file: torch/_export/utils.py
    function: _detect_fake_mode_from_gm
    line: 1314
    evidence: A guess. Its rarest step here is taken by 2 of 7 passing neighbours.
    certainty: guess
  - file: torch/export/_unlift.py
    function: _check_input_constraints_pre_hook
    line: 259
    evidence: A guess. Its rarest step here is taken by 5 of 7 passing neighbours.
    certainty: guess
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self):
        linspace: "f32[2]" = torch.ops.aten.linspace.default(-1, 1.0, 2, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        abs_1: "f32[2]" = torch.ops.aten.abs.default(linspace)
        rsub: "f32[2]" = torch.ops.aten.rsub.Scalar(abs_1, 1)
        return (rsub,)
