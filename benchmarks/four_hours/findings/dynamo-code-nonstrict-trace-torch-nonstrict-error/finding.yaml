format: 2
title: '[dynamo] `nonstrict_trace` with `torch.nonstrict_trace` raises AssertionError "Error: nonstrict-traced functions must return the same output shape..." after the caller uses `__code__`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: Error: nonstrict-traced functions must return the same output shape every time. got * vs but expected TreeSpec(tuple, No @ torch/_dynamo/variables/torch.py:flat_apply_capture'
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller __code__
  - py:nonstrict_trace
  - py:torch.nonstrict_trace
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Error: nonstrict-traced functions must return the same output shape every time. got * vs but expected TreeSpec(tuple, None, [])'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/graph_module.py", line 1010, in call_wrapped
    File "torch/fx/graph_module.py", line 515, in __call__
    File "torch/fx/graph_module.py", line 501, in __call__
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/_dynamo/variables/torch.py", line 4548, in flat_apply_capture
  AssertionError: Error: nonstrict-traced functions must return the same output shape every time. got * vs but expected TreeSpec(tuple, None, [])
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._call_nonstrict_traceable_function.<locals>.flat_apply_capture
    line: 4548
    evidence: The error comes through this line. It is cured if `captured_spec != spec` (line 4547) is taken as False. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: SourcelessBuilder.create
    line: 5950
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._call_nonstrict_traceable_function
    line: 4388
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/invoke_leaf_function.py
    function: unflatten_args_with_modules
    line: 291
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._call_nonstrict_traceable_function.<locals>.patched_fn
    line: 4502
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = f(t1, 1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch._dynamo.nonstrict_trace
      def f(k, j):
          return ()


      @torch.compiler.disable
      def uncompiled(t1):
          a = f(t1, 1)


      def program(x):
          t1 = x + 1
          uncompiled(t1)
          return ()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          f.__wrapped__.__code__ = (lambda *args: 5).__code__
          out2 = run(x)
          return ()
  cure:
    knock_out: 'branch: torch/_dynamo/variables/torch.py:TorchInGraphFunctionVariable._call_nonstrict_traceable_function.<locals>.flat_apply_capture: False for captured_spec != spec'
    spares:
    - torch/_dynamo/decorators.py:nonstrict_trace.<locals>.deregister
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        child: "f32[2][1]cpu" = l_x_ + 1
        f_callable : torch._higher_order_ops.invoke_leaf_function._LeafCallable = self.f_callable
        f_input_spec : torch.utils._pytree.TreeSpec = self.f_input_spec
        flat_apply_capture = torch__dynamo_variables_torch_flat_apply_capture(f_callable, f_input_spec, child, 1)
        return ()
