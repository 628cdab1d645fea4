format: 2
title: '[aoti] a program with a view makes an output and an input one object instead of separate copies'
target: aoti
kind: alias
severity: graph-or-alias
signature:
  target: aoti
  symptom: 'alias: separate becomes same object'
  needs:
  - with:view
status: open
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: same object
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/ir.py
    function: significant_strides_equal
    line: 546
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper
    line: 4227
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  - file: torch/_prims/__init__.py
    function: _as_strided_meta
    line: 1243
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: as_strided
    line: 2907
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: ViewMetaSequence.__init__
    line: 487
    evidence: A guess. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: guess
  stage: what AOTInductor makes of this exported graph
  listing: |-
    def forward(self, args_0: "f32[0]"):
        view_as: "f32[0]" = torch.ops.aten.view_as.default(args_0, args_0)
        return (view_as,)
