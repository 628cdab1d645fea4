format: 2
title: '[aot_eager] two outputs that alias one another are refused in a graph with a jagged tensor'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: torch.compile is currently being used with tensor subclass inputs. @ torch/_functorch/aot_autograd.py:create_aot_state'
  needs:
  - nested_tensor_from_jagged
  - values
  - with:view
  - aten:layout
  - aten:nested_get_values
  - aten:nested_view_from_jagged
  - aten:sym_size
status: wontfix
note: 'Intended: AOTAutograd says explicitly that outputs that alias one another are unsupported in a graph with tensor subclasses.'
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: torch.compile is currently being used with tensor subclass inputs.'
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
    File "torch/_dynamo/repro/after_dynamo.py", line 163, in __call__
    File "torch/__init__.py", line 3074, in __call__
    File "torch/_dynamo/backends/debugging.py", line 427, in aot_eager
    File "torch/_dynamo/backends/common.py", line 156, in __call__
    File "torch/_functorch/aot_autograd.py", line 1242, in aot_module_simplified
    File "torch/_functorch/aot_autograd.py", line 642, in create_aot_state
  AssertionError: torch.compile is currently being used with tensor subclass inputs.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/aot_autograd.py
    function: create_aot_state
    line: 642
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 562
    evidence: It is cured if `out_tensor_alias_counts[curr_storage] == 1 or num_aliased_outs_that_are_not_multi_output_views <= 1` (line 562) is taken as True. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner.<locals>.view_avoid_dupes_with_primals
    line: 739
    evidence: Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: from_fun
    line: 74
    evidence: Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: likely
  - file: torch/_functorch/aot_autograd.py
    function: aot_module_simplified
    line: 1242
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = t2.values()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(t2):
          a = t2.values()
          return a


      def program(x, y):
          t1 = torch.nested.nested_tensor_from_jagged(x, y)
          t2 = t1 + 1
          a = uncompiled(t2)
          t3 = a.view_as(a)
          return t3, a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor([1.0, 2.0])
          return x, y
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/collect_metadata_analysis.py:run_functionalized_fw_and_collect_metadata.<locals>.inner: True for out_tensor_alias_counts[curr_storage] == 1 or num_aliased_outs_that_are_not_multi_output_views <= 1'
    spares:
    - torch/utils/_python_dispatch.py:transform_subclass
  stage: AOTAutograd's forward graph, or the wrapper that calls it
