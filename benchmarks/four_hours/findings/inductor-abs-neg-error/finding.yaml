format: 2
title: '[inductor] `abs` with `neg` and `remainder` raises ValueRangeError "Invalid ranges [0:-1]", given a second call'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: ValueRangeError: Invalid ranges [N:N] @ torch/_inductor/index_propagation.py:<dictcomp>'
  needs:
  - abs
  - add
  - caller:calls-again
  - getitem
  - neg
  - remainder
  - with:view
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'ValueRangeError: Invalid ranges [0:-1]'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/loop_body.py", line 148, in __init__
    File "torch/_inductor/loop_body.py", line 179, in _init_with_tracing
    File "torch/_inductor/loop_body.py", line 654, in __init__
    File "torch/_inductor/index_propagation.py", line 232, in __init__
    File "torch/_inductor/index_propagation.py", line 233, in <dictcomp>
    File "torch/utils/_sympy/value_ranges.py", line 166, in __init__
  ValueRangeError: Invalid ranges [0:-1]
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/index_propagation.py
    function: IndexPropagation.__init__
    line: 233
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/compile_fx.py
    function: _compile_fx_inner
    line: 1366
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/output_graph.py
    function: DynamoTracerOutput._cleanup_output_graph
    line: 4093
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_inductor/compile_fx.py
    function: _compile_fx_main
    line: 3596
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_inductor/compile_fx.py
    function: _InProcessFxCompile.codegen_and_compile
    line: 1971
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._dynamo.config.specialize_int = True`.
    settings:
      dynamo.specialize_int: true
  stage: the forward code that Inductor generates
  listing: |-
    def call(self, args):
        arg0_1, = args
        args.clear()
        buf0 = empty_strided_cpu((0, ), (1, ), torch.float32)
        return (buf0, )
