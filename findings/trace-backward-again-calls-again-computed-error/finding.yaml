format: 2
title: '[trace] a backward from one output frees the graph of an input that it does not depend on, so the next one raises'
target: trace
kind: exception
severity: error
signature:
  target: trace
  symptom: 'exception: RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed)'
  needs:
  - caller:backward-again
  - caller:calls-again
  - input:computed
status: open
origin: fuzzer
statements: 1
where: the caller (round 2)
eager: no error
compiled: 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.'
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/_tensor.py", line 623, in backward
    File "torch/autograd/__init__.py", line 395, in backward
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
  RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.
