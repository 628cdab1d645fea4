format: 2
title: '[inductor] `flex_attention` raises AssertionError in __init__, given `inductor.cpp.simdlen` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError @ torch/_inductor/codegen/cpp_micro_gemm.py:__init__'
  needs:
  - flex_attention
  - set:inductor.cpp.simdlen
  - aten:arange
  - aten:index_put
  - aten:lt
  - aten:new_ones
  - aten:new_zeros
  - aten:ones
  - aten:sort
  - aten:sum
  - aten:where
  - aten:zeros
status: duplicate
duplicate_of: inductor-flex_attention-error
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: '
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/_inductor/codegen/cpp_flex_attention_template.py\", line 1442, in render\n  File \"environment.py\", line 1295, in render\n  File \"environment.py\", line 942, in handle_exception\n  File \"torch/_inductor/codegen/cpp_flex_attention_template.py\", line 1506, in codegen_micro_gemm\n  File \"torch/_inductor/codegen/cpp_flex_attention_template.py\", line 1475, in micro_gemm_define\n  File \"torch/_inductor/codegen/cpp_micro_gemm.py\", line 912, in __init__\nAssertionError: "
