format: 2
title: '[dynamo] `raise Cls` fails an internal assertion when the constructor itself raises'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: expected self._current_exception is not None to be true @ torch/_dynamo/symbolic_convert.py:get_current_exception'
  needs:
  - add
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:*args
  - py:except
  - py:raise
  - py:super
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: expected self._current_exception is not None to be true'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/convert_frame.py", line 954, in trace_frame
    File "torch/_dynamo/convert_frame.py", line 935, in run_tracer
    File "torch/_dynamo/symbolic_convert.py", line 1950, in run
    File "torch/_dynamo/symbolic_convert.py", line 1603, in step
    File "torch/_dynamo/symbolic_convert.py", line 2611, in RAISE_VARARGS
    File "torch/_dynamo/symbolic_convert.py", line 1278, in get_current_exception
  AssertionError: expected self._current_exception is not None to be true
