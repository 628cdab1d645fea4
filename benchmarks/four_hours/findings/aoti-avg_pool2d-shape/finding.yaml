format: 2
title: '[aoti] `avg_pool2d` gives the result shape (4, 1, 1) instead of (4, 1, 2), given a second call and `dynamic` set'
target: aoti
kind: shape
severity: wrong-result
signature:
  target: aoti
  symptom: shape
  needs:
  - avg_pool2d
  - caller:calls-again
  - set:dynamic
  - aten:avg_pool2d
status: open
origin: fuzzer
where: out
eager: (4, 1, 2)
compiled: (4, 1, 1)
ladder:
  export: 'inconclusive: called outside the exported range'
  export, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
  aoti: 'inconclusive: called outside the exported range'
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: pooling_size
    line: 6125
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: _avg_poolnd
    line: 7247
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: avg_pool2d
    line: 7193
    evidence: Switching off the lowering `aten.avg_pool2d` cures it. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: _avg_poolnd.<locals>.fn_count
    line: 7349
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._check_frozen
    line: 8436
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  stage: what AOTInductor makes of this exported graph
  listing: |-
    def forward(self, args_0: "f32[s33, s50, s69]"):
        avg_pool2d: "f32[s33, (s50//2), (s69//2)]" = torch.ops.aten.avg_pool2d.default(args_0, [3, 3], [2, 2], [0, 0], True)
        return (avg_pool2d,)
