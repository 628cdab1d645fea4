format: 2
title: '[inductor] a write to a slice of an input after its `softmax` raises KeyError for a buffer'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: KeyError: ''NAME'' @ torch/_inductor/loop_body.py:get_read_expr'
  needs:
  - getitem
  - softmax
  - with:view
  - with:write
  - aten:softmax
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'KeyError: ''buf1'''
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/codegen/cpp.py", line 5546, in codegen_node
    File "torch/_inductor/codegen/cpp.py", line 5520, in codegen_outer_loop_node
    File "torch/_inductor/codegen/cpp.py", line 5428, in try_outer_loop_fusion_with_local_buf
    File "torch/_inductor/codegen/cpp.py", line 5416, in is_all_write_read_contiguous
    File "torch/_inductor/codegen/cpp.py", line 5419, in <genexpr>
    File "torch/_inductor/loop_body.py", line 412, in get_read_expr
  KeyError: 'buf1'
