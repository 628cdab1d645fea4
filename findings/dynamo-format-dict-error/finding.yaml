format: 2
title: '[dynamo] the builtin `format(value, spec)` is traced as `str(value).format(spec)`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: Replacement index N out of range for positional args tuple @ torch/_dynamo/variables/misc.py:create'
  needs:
  - add
  - format
  - aten:add
  - py:format
  - py:type dict
status: reported
upstream: https://github.com/pytorch/pytorch/issues/144830
note: 'On 2.16.0 this case no longer raises, but the cause remains: `format(1.5, ''.2f'')` silently gives ''1.5''. The linked issue was closed by converting the value to a string, which hid the error.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'IndexError: Replacement index 0 out of range for positional args tuple'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1140, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 2527, in call_format
    File "torch/_dynamo/variables/misc.py", line 1980, in create
  IndexError: Replacement index 0 out of range for positional args tuple
