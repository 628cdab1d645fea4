format: 2
title: '[aot_eager] an in-place write to an input after an assignment to its `.data` is refused as unsupported'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: Encountered a set_ on a graph input, but the input has other mutations that we cannot @ torch/_functorch/_aot_autograd/functional_utils.py:_check_if_mutation_can_be_in_graph'
  needs:
  - data
  - with:write
status: wontfix
note: 'Intended: AOTAutograd says explicitly that `set_` on an input together with other mutations of it is not supported.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: Encountered a set_ on a graph input, but the input has other mutations that we cannot'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/aot_autograd.py", line 599, in create_aot_state
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 762, in inner
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 801, in <listcomp>
    File "functools.py", line 1001, in __get__
    File "torch/_functorch/_aot_autograd/schemas.py", line 169, in mutation_type
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 690, in _check_if_mutation_can_be_in_graph
  AssertionError: Encountered a set_ on a graph input, but the input has other mutations that we cannot
