format: 2
title: '[dynamo] `int.__imul__` with `nonlocal` gives a wrong result ([4, 4] instead of 2), given `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f10
  - mul
  - set:dynamic
  - with:write
  - aten:add
  - aten:mul
  - py:int.__imul__
  - py:nonlocal
status: duplicate
duplicate_of: dynamo-int-iadd-nonlocal-structure
origin: fuzzer
statements: 4
where: out[0]
eager: '2'
compiled: '[4, 4]'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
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
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 4013
    evidence: It is cured if `not is_constant_source(self.get_source())` (line 4013) is taken as False. Its rarest step here is taken by 2 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lazy.py
    function: ComputedLazyCache.realize
    line: 118
    evidence: It is cured if `any_symbolic` (line 118) is taken as False. Its rarest step here is taken by 2 of 18 passing neighbours.
    certainty: shown
  - file: torch/fx/graph.py
    function: CodeGen._gen_python_code.<locals>.emit_node
    line: 922
    evidence: It is cured if `getattr(node.target, '__module__', '') == '_operator' and node.target.__name__ in inplace_methods` (line 922) is taken as False. Its rarest step here is taken by 2 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_multiply_impl
    line: 3559
    evidence: A guess. Its rarest step here is taken by 2 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.__call__
    line: 388
    evidence: Its rarest step here is taken by 0 of 18 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/lazy.py:ComputedLazyCache.realize: False for any_symbolic'
    spares:
    - torch/_dynamo/variables/lazy.py:ComputedLazyCache.realize.<locals>.<listcomp>
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)", L_x_: "f32[s77][1]cpu", L_a_: "Sym(s71)"):
        l_x_ = L_x_
        l_a_ = L_a_
        add: "f32[s77][1]cpu" = l_x_ + 1
        mul: "Sym(2*s71)" = 2 * l_a_
        mul *= add;  b: "f32[s77][1]cpu" = mul
        return (mul, b)
