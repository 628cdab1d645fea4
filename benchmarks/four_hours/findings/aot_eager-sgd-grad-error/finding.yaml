format: 2
title: '[aot_eager] `SGD` with `grad` and `step` raises SpeculationLogDivergence "SpeculationLog diverged at index 57 (log had 63 entries): - Expected:...", given `dynamic` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: SpeculationLogDivergence: SpeculationLog diverged at index N (log had N entries): - Expected: PATH (CALL at ip=N) @ torch/_dynamo/symbolic_convert.py:next'
  needs:
  - SGD
  - add
  - grad
  - set:dynamic
  - step
  - aten:add
  - aten:neg
  - aten:record_function_enter_new
  - aten:record_function_exit
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'SpeculationLogDivergence: SpeculationLog diverged at index 57 (log had 63 entries): - Expected: torch/_dynamo/polyfills/__init__.py:530 (CALL at ip=5)'
ladder:
  dynamo: 'differs otherwise: mutation'
  dynamo, dynamic: 'differs otherwise: mutation'
  aot_eager: 'differs otherwise: mutation'
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'differs otherwise: mutation'
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'differs otherwise: mutation'
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/convert_frame.py", line 984, in run_tracer
    File "torch/_dynamo/symbolic_convert.py", line 2272, in run
    File "torch/_dynamo/symbolic_convert.py", line 1933, in step
    File "torch/_dynamo/symbolic_convert.py", line 1171, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 5425, in speculate
    File "torch/_dynamo/symbolic_convert.py", line 410, in next
  SpeculationLogDivergence: SpeculationLog diverged at index 57 (log had 63 entries): - Expected: torch/_dynamo/polyfills/__init__.py:530 (CALL at ip=5)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/symbolic_convert.py
    function: SpeculationLog.next
    line: 410
    evidence: The error comes through this line. It is cured if `not (entry.instruction_pointer == instruction_pointer and entry.filename == filename and (entry.line` (line 398) is taken as False. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.step
    line: 1933
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/optimizer.py
    function: OptimizerVariable.move_step_if_cpu
    line: 264
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_library/autograd.py
    function: make_autograd_impl.<locals>.autograd_impl
    line: 144
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_library/autograd.py
    function: make_autograd_impl.<locals>.redispatch_no_grad
    line: 43
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  workaround:
    description: Move `optimizer.step()` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamic": True}
      w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))
      v = torch.nn.Parameter(torch.tensor([-0.25, 1.25, -0.75]))
      optimizer = torch.optim.SGD([{"params": [w]}, {"params": [v], "lr": 0.5}], momentum=0.5, nesterov=True, lr=0.25, foreach=False, maximize=True)


      @torch.compiler.disable
      def uncompiled():
          optimizer.step()


      def program(x):
          v.grad = x + 2
          uncompiled()


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0])
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/symbolic_convert.py:SpeculationLog.next: False for not (entry.instruction_pointer == instruction_pointer and entry.filename == filename and (entry.lineno == lineno))'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "Sym(s77)", arg1_1: "f32[s77][1]cpu"):
        add: "f32[s77][1]cpu" = torch.ops.aten.add.Tensor(arg1_1, 2)
        return (add,)

    def forward(self, arg0_1: "f32[3][1]cpu", arg1_1: "f64[][]cpu", arg2_1: "f64[][]cpu", arg3_1: "f32[3][1]cpu"):
        _local_scalar_dense: "Sym(zf22)" = torch.ops.aten._local_scalar_dense.default(arg1_1)
        _local_scalar_dense_1: "Sym(zf31)" = torch.ops.aten._local_scalar_dense.default(arg2_1)
        neg: "f32[3][1]cpu" = torch.ops.aten.neg.default(arg3_1)
        detach: "f32[3][1]cpu" = torch.ops.aten.detach.default(neg)
        clone: "f32[3][1]cpu" = torch.ops.aten.clone.default(detach)
        add: "f32[3][1]cpu" = torch.ops.aten.add.Tensor(neg, clone, alpha = _local_scalar_dense_1)
        neg_1: "Sym(-zf22)" = -_local_scalar_dense
        add_1: "f32[3][1]cpu" = torch.ops.aten.add.Tensor(arg0_1, add, alpha = neg_1)
        copy_: "f32[3][1]cpu" = torch.ops.aten.copy_.default(arg0_1, add_1)
        return (clone,)
