format: 2
title: '[aot_eager] `div` with `floor_divide`, `new_ones` and `remainder` raises AssertionError "-1", given `dynamic` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: N @ torch/fx/experimental/symbolic_shapes.py:add'
  needs:
  - div
  - floor_divide
  - new_ones
  - remainder
  - set:dynamic
  - sub
  - trunc
  - aten:new_ones
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: -1'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "cache.py", line 72, in wrapper
    File "function.py", line 450, in __new__
    File "function.py", line 472, in _new_
    File "cache.py", line 72, in wrapper
    File "function.py", line 309, in __new__
    File "torch/utils/_sympy/functions.py", line 564, in eval
  AssertionError: -1
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv.produce_guards_verbose.<locals>.issue_guard
    line: 6824
    evidence: It is cured if `expr in issued` (line 6824) is taken as True. Its rarest step here is taken by 0 of 36 passing neighbours.
    certainty: shown
  - file: torch/utils/_sympy/functions.py
    function: Mod.eval
    line: 564
    evidence: Its rarest step here is taken by 0 of 36 passing neighbours.
    certainty: likely
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv.simplify
    line: 7788
    evidence: It is cured if `trunc_replacements` (line 7788) is taken as False. Its rarest step here is taken by 3 of 36 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/convert_frame.py
    function: Tracker.add
    line: 264
    evidence: Its rarest step here is taken by 0 of 36 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/exc.py
    function: augment_exc_message
    line: 872
    evidence: Its rarest step here is taken by 0 of 36 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/fx/experimental/symbolic_shapes.py:ShapeEnv.produce_guards_verbose.<locals>.issue_guard: True for expr in issued'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv.produce_guards_verbose.<locals>.issue_guard.<locals>.<genexpr>
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "Sym(s77)", arg1_1: "f32[s77][1]cpu"):
        sub: "Sym(s77 - 8)" = arg0_1 - 8
        floordiv: "Sym(((s77 - 8)//3))" = sub // 3
        truediv: "Sym(IntTrueDiv(((s77 - 8)//3), 4))" = floordiv / 4
        trunc: "Sym(TruncToInt(IntTrueDiv(((s77 - 8)//3), 4)))" = math_trunc(truediv)
        mod: "Sym(Mod(TruncToInt(IntTrueDiv(((s77 - 8)//3), 4)), 5))" = trunc % 5
        new_ones: "f32[Mod(TruncToInt(IntTrueDiv(((s77 - 8)//3), 4)), 5)][1]cpu" = torch.ops.aten.new_ones.default(arg1_1, [mod], pin_memory = False)
        return (new_ones,)
