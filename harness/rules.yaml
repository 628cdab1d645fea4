# Differences that PyTorch makes on purpose. An open bug is never listed here: that is a finding.
# The tests run every example, and expect `accepted` by this rule, and `diverge` without the rules.
# They expect `diverge` from the wrong backend in `counterexample_target`, on the counterexample or else on the example.
format: 1
rules:
  - name: both-raise
    reason: Both sides reject the program, with errors of different types. Compilers wrap errors.
    link: https://github.com/pytorch/pytorch/issues/197554
    kinds: [exception]
    facts: [both-raise]
    example: |
      import torch
      def program(x, y): return x + y
      def make_inputs(): return torch.ones(2), torch.ones(3)
    counterexample_target: tests.lookalikes:rejects_valid_shapes
    counterexample: |
      import torch
      def program(x, y): return x + y
      def make_inputs(): return torch.ones(2), torch.ones(2)

  - name: no-double-backward
    reason: AOTAutograd and compiled autograd do not support a second backward. Covered is only the error that says so.
    advice: >-
      Call the uncompiled model wherever a gradient is differentiated again, as in a gradient penalty, or compile that
      call with backend="eager".
    link: https://github.com/pytorch/pytorch/issues/91469
    kinds: [exception]
    message: does not currently support (double backward|higher order gradients)|compiled_autograd does not support create_graph
    example: |
      import torch
      def program(x): return x.sin().sum()
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
      def drive(run, inputs):
          (slope,) = torch.autograd.grad(run(*inputs), inputs, create_graph=True)
          slope.sum().backward()
    counterexample_target: benchmarks.faulty:with_wrong_second_derivative

  - name: version-error-at-forward
    reason: The backward is traced during the call, so the error that eager's backward raises comes early.
    advice: >-
      Write out of place, or make the call under torch.no_grad() if no gradient is needed.
    link: https://github.com/pytorch/torchdynamo/issues/1962
    kinds: [exception]
    stages: [call]
    message: modified by an inplace operation
    facts: [eager-backward-raises-it]
    example: |
      import torch
      def program(x): return x.exp().add_(1)
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
    counterexample_target: tests.lookalikes:claims_a_version_error
    counterexample: |
      import torch
      def program(x): return x.sin().add_(1)
      def make_inputs(): return (torch.ones(2, requires_grad=True),)

  - name: missing-derivative-at-forward
    reason: The backward is traced during the call, so a derivative that eager lacks too is missed early.
    advice: >-
      Detach the operand that has no derivative, or make the call under torch.no_grad().
    link: https://github.com/pytorch/torchdynamo/issues/1962
    kinds: [exception]
    stages: [call]
    message: derivative for .* is not implemented|not implemented for
    facts: [eager-backward-raises-it]
    example: |
      import torch
      def program(x): return torch.igamma(x, x + 1)
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
    counterexample_target: tests.lookalikes:claims_a_missing_derivative
    counterexample: |
      import torch
      def program(x): return torch.lgamma(x + 1)
      def make_inputs(): return (torch.ones(2, requires_grad=True),)

  - name: invalid-gradient-at-forward
    reason: The backward is traced during the call, so a gradient whose shape eager refuses too is refused early.
    advice: >-
      Give the operator operands of matching shapes, or make the call under torch.no_grad().
    link: https://github.com/pytorch/torchdynamo/issues/1962
    kinds: [exception]
    stages: [call]
    message: returned an invalid gradient
    facts: [eager-backward-raises-it]
    example: |
      import torch
      def program(x): return x.scatter_add(0, torch.tensor([1, 2]), x)
      def make_inputs(): return (torch.ones(3, requires_grad=True),)
    counterexample_target: tests.lookalikes:claims_an_invalid_gradient
    counterexample: |
      import torch
      def program(x): return x.scatter_add(0, torch.tensor([1, 2, 0]), x)
      def make_inputs(): return (torch.ones(3, requires_grad=True),)

  - name: donated-buffers
    reason: A backward that reuses its saved tensors' memory refuses retain_graph and create_graph, and says so.
    advice: >-
      Set torch._functorch.config.donated_buffer = False before the first call.
    link: https://github.com/pytorch/pytorch/pull/130580
    kinds: [exception]
    message: non-empty donated buffers
    example: |
      import torch
      def program(w): return (w @ w).tanh().matmul(w).sum()
      def make_inputs(): return (torch.eye(2).requires_grad_(),)
      def drive(run, inputs):
          run(*inputs).backward()
          run(*inputs).backward(retain_graph=True)
    counterexample_target: tests.lookalikes:doubles_gradients

  - name: gradient-between-outputs
    reason: A compiled graph is one autograd node, so no gradient flows from one of its outputs to another.
    advice: >-
      Compile the part up to that output and the part after it as two functions.
    link: https://github.com/pytorch/pytorch/issues/132929
    kinds: [grad]
    facts: [caller-differentiates-an-output, none-against-tensor]
    example: |
      import torch
      def program(x):
          h = x.exp()
          return h, (h * h).sum()
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
      def drive(run, inputs):
          h, loss = run(*inputs)
          return torch.autograd.grad(loss, h, allow_unused=True)
    counterexample_target: tests.lookalikes:loses_input_gradients
    counterexample: |
      import torch
      def program(x):
          h = x.exp()
          return h, (h * h).sum()
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
      def drive(run, inputs):
          h, loss = run(*inputs)
          return torch.autograd.grad(loss, [h, *inputs], allow_unused=True)

  - name: gradient-between-outputs-refused
    reason: The same, when the caller does not allow unused inputs and so gets an error.
    advice: >-
      No gradient flows from one output of a compiled call to another. Compile the part up to that output and the part
      after it as two functions.
    link: https://github.com/pytorch/pytorch/issues/132929
    kinds: [exception]
    stages: [caller]
    message: not have been used in the graph
    facts: [caller-differentiates-an-output]
    example: |
      import torch
      def program(x):
          h = x.exp()
          return h, (h * h).sum()
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
      def drive(run, inputs):
          h, loss = run(*inputs)
          return torch.autograd.grad(loss, h)
    counterexample_target: tests.lookalikes:loses_input_gradients
    counterexample: |
      import torch
      def program(x):
          h = x.exp()
          return h, (h * h).sum()
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
      def drive(run, inputs):
          h, loss = run(*inputs)
          h.retain_grad()
          return torch.autograd.grad(loss, inputs)

  - name: none-against-zeros
    reason: >-
      Inside a backward, autograd fills a missing gradient with zeros. A `.grad` is not covered, since optimizers skip a
      parameter that has none.
    link: https://docs.pytorch.org/docs/stable/generated/torch.autograd.function.FunctionCtx.set_materialize_grads.html
    kinds: [grad]
    facts: [none-against-zeros, returned-gradient]
    example: |
      import torch
      def program(x, y): return x.sin(), y.cos()
      def make_inputs(): return torch.ones(2, requires_grad=True), torch.ones(2, requires_grad=True)
      def drive(run, inputs): return torch.autograd.grad(run(*inputs)[0].sum(), inputs, allow_unused=True)
    counterexample_target: tests.lookalikes:loses_input_gradients

  - name: random-stream
    reason: A compiler may draw other random numbers. Covered is what depends on them, if it did.
    link: https://github.com/pytorch/pytorch/issues/141645
    facts: [random]
    example_target: inductor
    example: |
      import torch
      SETTINGS = {"inductor.fallback_random": False}
      def program(x): return x + torch.rand_like(x)
      def make_inputs(): return (torch.zeros(4),)
    counterexample_target: tests.lookalikes:adds_too_much

  - name: batched-results
    reason: >-
      Inductor's opt-in batch fusions compute like results as one tensor, and return its pieces. Covered is that two
      outputs lie in one storage, if they have no memory in common.
    advice: Clone an output that is kept for long or saved, since it holds the whole batch.
    link: https://github.com/pytorch/pytorch/blob/main/torch/_inductor/fx_passes/group_batch_fusion.py
    kinds: [alias]
    source: inductor\.(pre|post)_grad_fusion_options
    facts: [disjoint-outputs]
    example_target: inductor
    example: |
      import torch
      SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_sigmoid": {"min_fuse_set_size": 2}}}
      def program(x, y): return torch.sigmoid(x), torch.sigmoid(y)
      def make_inputs(): return torch.ones(2), torch.ones(2)
    counterexample_target: tests.lookalikes:overlaps_outputs

  - name: half-precision-chain
    reason: Fused half-precision operators keep float32 between them. The result is as close to float64 as eager's.
    link: https://github.com/pytorch/pytorch/issues/160730
    facts: [half-precision, as-close-to-float64]
    example_target: inductor
    example: |
      import torch
      def program(x): return (x * 3 + 2048) - 2048
      def make_inputs(): return (torch.tensor([0.25, 1.0], dtype=torch.float16),)
    counterexample_target: tests.lookalikes:adds_too_much
    counterexample: |
      import torch
      def program(x): return (x * 3 + 64) - 64
      def make_inputs(): return (torch.tensor([0.25, 1.0], dtype=torch.float16),)

  - name: autocast-in-backward
    reason: >-
      A compiled backward runs under the autocast that the call was made under, and eager gives the same gradient if it
      does so too. A program that switches autocast off for a region is not covered.
    link: https://docs.pytorch.org/docs/stable/torch.compiler_backward.html
    kinds: [grad]
    source: (?s)\A(?!.*enabled=False)
    facts: [as-with-autocast-in-backward]
    example: |
      import torch
      def program(x): return torch.inverse(x)
      def make_inputs(): return (torch.tensor([[1.003, 0.301], [-0.207, 2.011]], requires_grad=True),)
      def drive(run, inputs):
          with torch.autocast("cpu", dtype=torch.bfloat16):
              out = run(*inputs)
          out.sum().backward()
    counterexample_target: tests.lookalikes:doubles_gradients

  - name: overlapping-write
    reason: What depends on an element that one write reaches twice is undefined, and such a write may be refused.
    link: https://github.com/pytorch/pytorch/issues/165409
    facts: [overlapping-write]
    example: |
      import torch
      def program(x):
          h = x + 1
          h.unfold(0, 2, 1).neg_()
          return h
      def make_inputs(): return (torch.arange(4.0),)
    counterexample_target: tests.lookalikes:adds_too_much

  - name: torchscript-sequences
    reason: TorchScript types a sequence of unknown length as a list, where eager gives a tuple.
    link: https://docs.pytorch.org/docs/2.6/jit_language_reference.html
    kinds: [structure]
    targets: [script, trace]
    facts: [list-or-tuple]
    example_target: script
    example: |
      import torch
      def program(x): return x.unbind(0)
      def make_inputs(): return (torch.arange(2.0),)
    counterexample_target: tests.lookalikes:reverses_outputs

  - name: write-through-as-strided
    reason: Functionalization bans a write through `as_strided` of another view, says so, and names two ways round it.
    advice: >-
      Take `as_strided` of the base tensor itself, or make that write in a function under @torch.compiler.disable.
    link: https://github.com/pytorch/pytorch/pull/122502
    kinds: [exception]
    message: encountered a mutation on a view chain of length \d+, where view \d+ was an as_strided
    example: |
      import torch
      def program(x):
          x[1:].as_strided((2,), (1,), 0).mul_(2)
          return x + 1
      def make_inputs(): return (torch.ones(3),)
    counterexample_target: tests.lookalikes:loses_writes

  - name: trace-skips-python
    reason: A trace records operators on tensors. It does not repeat what the program does to Python's objects.
    link: https://docs.pytorch.org/docs/2.6/generated/torch.jit.trace.html
    targets: [trace]
    facts: [python-state]
    example_target: trace
    example: |
      import torch
      kept = []
      def program(x):
          kept.append(x + 1)
          return x * 2
      def make_inputs(): return (torch.ones(2),)
    counterexample_target: tests.lookalikes:adds_too_much

  - name: hooks-changed-later
    reason: >-
      By default, Dynamo does not notice a forward hook that is added or removed after compiling. Covered is what
      `skip_nnmodule_hook_guards = False` cures.
    advice: >-
      Set torch._dynamo.config.skip_nnmodule_hook_guards = False before the first call.
    link: https://docs.pytorch.org/docs/stable/torch.compiler_nn_module.html
    facts: [cured-by-hook-guards]
    example: |
      import torch
      layer = torch.nn.Tanh()
      def program(x): return layer(x) + 1
      def make_inputs(): return (torch.ones(2),)
      def drive(run, inputs):
          first = run(*inputs)
          with layer.register_forward_hook(lambda module, args, out: out * 10):
              return first, run(*inputs)
    counterexample_target: tests.lookalikes:adds_too_much
