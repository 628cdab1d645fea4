# Differences that PyTorch makes on purpose. An open bug is never listed here: that is a finding.
# The tests run every example, and expect `accepted` by this rule, and `diverge` without the rules.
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

  - name: no-double-backward
    reason: AOTAutograd refuses a second backward, and says so. Losing the graph silently is a bug.
    link: https://github.com/pytorch/pytorch/issues/91469
    kinds: [exception]
    message: does not currently support double backward
    example: |
      import torch
      def program(x): return x.sin().sum()
      def make_inputs(): return (torch.ones(2, requires_grad=True),)
      def drive(run, inputs):
          (slope,) = torch.autograd.grad(run(*inputs), inputs, create_graph=True)
          slope.sum().backward()

  - name: version-error-at-forward
    reason: The backward is traced during the call, so the error that eager's backward raises comes early.
    link: https://github.com/pytorch/torchdynamo/issues/1962
    kinds: [exception]
    stages: [call]
    message: modified by an inplace operation
    facts: [eager-backward-raises-it]
    example: |
      import torch
      def program(x): return x.exp().add_(1)
      def make_inputs(): return (torch.ones(2, requires_grad=True),)

  - name: missing-derivative-at-forward
    reason: The backward is traced during the call, so a derivative that eager lacks too is missed early.
    link: https://github.com/pytorch/torchdynamo/issues/1962
    kinds: [exception]
    stages: [call]
    message: derivative for .* is not implemented|not implemented for
    facts: [eager-backward-raises-it]
    example: |
      import torch
      def program(x): return torch.igamma(x, x + 1)
      def make_inputs(): return (torch.ones(2, requires_grad=True),)

  - name: invalid-gradient-at-forward
    reason: The backward is traced during the call, so a gradient whose shape eager refuses too is refused early.
    link: https://github.com/pytorch/torchdynamo/issues/1962
    kinds: [exception]
    stages: [call]
    message: returned an invalid gradient
    facts: [eager-backward-raises-it]
    example: |
      import torch
      def program(x): return x.scatter_add(0, torch.tensor([1, 2]), x)
      def make_inputs(): return (torch.ones(3, requires_grad=True),)

  - name: donated-buffers
    reason: A backward that reuses its saved tensors' memory refuses retain_graph and create_graph, and says so.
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

  - name: gradient-between-outputs
    reason: A compiled graph is one autograd node, so no gradient flows from one of its outputs to another.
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

  - name: gradient-between-outputs-refused
    reason: The same, when the caller does not allow unused inputs and so gets an error.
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

  - name: none-against-zeros
    reason: Autograd treats a missing gradient and a zero gradient alike. None against non-zero is a bug.
    link: https://github.com/pytorch/pytorch/issues/131794
    kinds: [grad]
    facts: [none-against-zeros]
    example: |
      import torch
      def program(x, y): return x.sin(), y.cos()
      def make_inputs(): return torch.ones(2, requires_grad=True), torch.ones(2, requires_grad=True)
      def drive(run, inputs): run(*inputs)[0].sum().backward()

  - name: random-stream
    reason: A compiler may draw other random numbers. Only results that change with the seed are covered.
    link: https://github.com/pytorch/pytorch/issues/141645
    facts: [random]
    example_target: inductor
    example: |
      import torch
      SETTINGS = {"inductor.fallback_random": False}
      def program(x): return x + torch.rand_like(x)
      def make_inputs(): return (torch.zeros(4),)

  - name: half-precision-chain
    reason: Fused half-precision operators keep float32 between them. The result is as close to float64 as eager's.
    link: https://github.com/pytorch/pytorch/issues/160730
    facts: [half-precision, as-close-to-float64]
    example_target: inductor
    example: |
      import torch
      def program(x): return (x * 3 + 2048) - 2048
      def make_inputs(): return (torch.tensor([0.25, 1.0], dtype=torch.float16),)

  - name: autocast-in-backward
    reason: A compiled backward runs under the autocast state of its forward.
    link: https://github.com/pytorch/pytorch/pull/184839
    kinds: [grad]
    source: enabled=False
    facts: [numeric, caller-uses-autocast]
    example: |
      import torch
      def program(x, w):
          with torch.autocast("cpu", enabled=False):
              return x @ w
      def make_inputs(): return torch.ones(1, 2, requires_grad=True), torch.tensor([[1.001, -1.0], [3.003, -3.0]])
      def drive(run, inputs):
          with torch.autocast("cpu", dtype=torch.bfloat16):
              out = run(*inputs)
          out.sum().backward()

  - name: overlapping-write
    reason: A write through a view whose elements overlap is undefined, and functionalization may refuse it.
    link: https://github.com/pytorch/pytorch/issues/165409
    facts: [overlapping-write]
    example: |
      import torch
      def program(x):
          h = x + 1
          h.unfold(0, 2, 1).neg_()
          return h
      def make_inputs(): return (torch.arange(4.0),)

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
      def make_inputs(): return (torch.ones(2),)
