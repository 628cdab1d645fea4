format: 2
title: '[export] `load` fails for a saved program that returns a string'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: We ran into an error when deserializing the saved file. Please check the warnings above for possible errors. @ torch/export/__init__.py:load'
  needs:
  - set:export.reload
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: We ran into an error when deserializing the saved file. Please check the warnings above for possible errors.'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/__init__.py", line 439, in load
  RuntimeError: We ran into an error when deserializing the saved file. Please check the warnings above for possible errors.
