# Modules and arguments as people hand them to export: state, hierarchies, and nested inputs and outputs.
- name: buffer_updates
  weight: 4
  text: |
    DTYPE = "float32"
    class Tracker(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.gain = torch.nn.Parameter(torch.arange(1.0, ${$n + 1}))
            self.register_buffer("state", torch.arange(${2.0 * $n}).reshape(<[2, $n)||2, $n)||$n, 2).t()]><[||, persistent=False]>)
            self.register_buffer("steps", torch.tensor(<[0||1]>))
            <[||||self.register_buffer("row", self.state[0])||self.register_buffer("twin", self.state)]>
        def forward(self, t):
            before = <[self.state * 2||self.state.clone()||self.state[0] + 1||t * 1]>
            @@buffer_update
            <[||||@@buffer_update]>
            return <[t * self.gain + self.state[1]||t + self.state.sum(0) * self.steps||before.sum() + t||t * self.gain, before||t + sum(each.sum() for each in self.buffers())]>
    x = given($m, $n)
    tracker = kept(Tracker())
    a = tracker(x)
    <[||||b = tracker(x * 2)||b = tracker.state + 1||tracker.state.mul_(0.5)]>
- name: hierarchy
  weight: 4
  text: |
    DTYPE = "float32"
    SETTINGS = {"export.unflatten": <[None||True||True]>, "export.signatures": <[None||None||True]>}
    class Inner(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.scale = <[torch.nn.Parameter(torch.arange(1.0, ${$n + 1}))||torch.arange(1.0, ${$n + 1})||torch.nn.Buffer(torch.arange(1.0, ${$n + 1}))||1.5]>
        def forward(self, t, other=None, *, shift=1):
            <[||||||t = t.clone().mul_(2)||t.add_(1)||t = t.t().t()||t = t[: t.size(0) // 2 + 1]]>
            return <[t * self.scale + shift||t * self.scale||t||t.sin() if other is None else t + other.sum()||(t * self.scale).reshape(t.size(0), -1)||t.new_ones($n) * self.scale]>
    class Outer(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.first = Inner()
            self.second = <[Inner()||self.first||torch.nn.Sequential(Inner(), self.first)||torch.nn.Identity()||torch.nn.Linear($n, $n)]>
            self.rest = <[rest:: torch.nn.ModuleList([Inner(), self.first])||torch.nn.ModuleDict({"a-b": Inner(), "first": Inner()})||torch.nn.ParameterList([torch.ones($n), torch.ones($n) * 2])]>
            <[||||self.rest.scale = self.first.scale||self.first_1 = Inner()]>
        def forward(self, t):
            h = self.first(<[t||t * 1||t * 1, t||t * 1, shift=2||t * 1, other=t]>)
            <[||h = self.second(h)||h = self.second(h) + h.sum()||h = self.first(h, shift=3)||h = self.first(self.second(h))||h = h * self.first.scale]>
            <[||h = <[rest:: self.rest[-1](self.rest[0](h))||self.rest["a-b"](h)||h * self.rest[1]]>]>
            return <[h||h + 1||h, t||{"h": h, "n": h.size(0)}||[h, None]]>
    x = given($m, $n, writable=True)
    outer = kept(Outer())
    a = outer(x)
    <[||||b = outer(x * 2)||b = outer.first(x + 1)]>
- name: nested_arguments
  weight: 3
  text: |
    import collections
    MODE = "inference"
    DTYPE = "float32"
    batch = argument(<[box:: {"x": @@item, "rest": [@@item, @@item]}||{"rest": (@@item, @@item), "x": @@item, "k": None}||[@@item, {"a b": @@item, 1: @@item}]||collections.OrderedDict(x=@@item, rest=[@@item, 2, @@item])||{"x": @@item, "X": [@@item, "text", 0.5]}||{(0, 1): @@item, "x.y": @@item}]>)
    x = <[box:: batch["x"]||batch["x"]||batch[0]||batch["x"]||batch["x"]||batch[0, 1]]>
    y = <[box:: batch["rest"][1]||batch["rest"][0]||batch[1]["a b"]||batch["rest"][-1]||batch["X"][0]||batch["x.y"]]>
    <[||x.mul_(2)||y.add_(x)||y[0].zero_()||x.copy_(y.flip(0))||torch._foreach_add_([x, y], 1)||torch.add(x, 1, out=y)||<[box:: batch["y"] = x * 2||del batch["k"]||batch.append(x + 1)||batch["x"] = y + 1||batch["X"].pop()||batch["x.y"] += 1]>]>
    a = <[x * y||{"sum": x + y, "both": (x, y)}||[x - y, None, 3]||(x + y, batch)||collections.OrderedDict(b=y * 2, a=x)]>
- name: unusual_results
  weight: 2
  text: |
    x = given($m + 2, $n)
    k = argument(<[2||-1||0.5||True||None||"mean"||float("inf")]>)
    y = <[x * 2||x + (k if isinstance(k, (int, float)) and abs(k) < 9 else 1)||x.t()||x]>
    a = (y, <[y||k||x.size(0)||x.size(0) * 2 - 1||x.size(0) / 2||x.size(0) > 3||x.shape||y.sum().item()||(y > 0).sum().item()||None||torch.tensor([1.0, 2.0])||torch.tensor(x.size(0))||torch.zeros(0)||x.max(0)||y[:, :0]||()||{}||x.stride()]>)
- name: constants
  weight: 2
  text: |
    DTYPE = "float32"
    class Table(torch.nn.Module):
        def __init__(self):
            super().__init__()
            values = <[torch.arange(${4.0 * $n})||torch.arange(${4.0 * $n})||torch.arange(${4 * $n}).to(torch.<[bfloat16||float16||int8||bool||complex64||float64]>)||(torch.arange(${4.0 * $n}) * 1j).conj()||(torch.arange(${4.0 * $n}) * 1j).conj().imag]>
            one, two = <[values[:$n], values[$n : ${2 * $n}]||values[1 :: 4], values[-$n:]||values[:1].expand($n), values[2]||values.reshape($n, 4).t()[1], values[:$n].clone()||values[:$n], values[:$n]||values[:0], values[-$n:]||values[3], values.reshape(4, $n)[::2]]>
            <[self.one = one||self.one = torch.nn.Buffer(one)||self.one = torch.nn.Buffer(one, persistent=False)||self.one = torch.nn.Parameter(one, requires_grad=False)]>
            <[two:: self.two = two||self.two = torch.nn.Buffer(two)||self.two = [two, 2]||self.two = {"k": two}]>
        def forward(self, t):
            two = <[two:: self.two||self.two||self.two[0]||self.two["k"]]>
            return t.sum(0) * two + <[self.one.sum()||self.one.sum() * torch.tensor(2.0)||torch.cat([self.one.flatten(), two.flatten()]).sum()]>
    x = given($m, $n)
    table = kept(Table())
    a = table(x)
- name: layers
  weight: 2
  text: |
    DTYPE = "float32"
    x = given($m, 3, 4)
    layer = kept(<[torch.nn.GRU(4, 2, batch_first=True)||torch.nn.LSTM(4, 2<[||, 2||, bidirectional=True||, bias=False]>)||torch.nn.RNN(4, 2)||torch.nn.TransformerEncoderLayer(4, 2, 4, 0.0, batch_first=True)<[||.eval()]>||torch.nn.utils.parametrizations.<[weight_norm||spectral_norm||orthogonal]>(torch.nn.Linear(4, 3))||torch.nn.BatchNorm1d(3<[||, momentum=None||, affine=False||, track_running_stats=False]>)<[||.eval()]>||torch.nn.InstanceNorm1d(3, track_running_stats=True)||torch.nn.PReLU(3)||torch.nn.ConvTranspose1d(3, 2, 2, 2)||torch.nn.RMSNorm(4)||torch.nn.AdaptiveMaxPool1d(3, True)||torch.nn.Upsample(scale_factor=1.5, mode="linear")||torch.nn.Dropout(0.5).eval()]>)
    a = layer(x)
    <[||||b = layer(x * 0.5)]>
- name: regions
  weight: 2
  text: |
    DTYPE = "float32"
    x = given($m, $n)
    w = parameter($n, $n)
    with <[torch.no_grad()||torch.enable_grad()||torch.autocast(x.device.type, dtype=torch.bfloat16)||torch.autocast(x.device.type, enabled=False)]>:
        h = <[x @ w||x * w[0]||x.t()||(x @ w).float()]>
        with <[torch.no_grad()||torch.enable_grad()||torch.autocast(x.device.type, dtype=torch.bfloat16)||torch.autocast(x.device.type, enabled=False)]>:
            g = <[x @ w||x.sin()||x||x.split(1)[0] * 2||x.to(torch.float64)||torch.ones($n)]>
        <[||||h = h + g.sum()]>
    a = <[x @ w||h.float() * 2||g.sum() + x]>
    return h, g
- name: forces
  weight: 1.5
  text: |
    DTYPE = "float32"
    x = given($m, $n, tracked=<[True||False]>)
    layer = kept(torch.nn.Linear($n, 2))
    y = <[x.detach().requires_grad_()||x.clone().detach().requires_grad_(True)||x.requires_grad_()]>
    energy = <[layer(y).square()||layer(y).tanh()||layer(y.sin())||(y * y)||layer(y).softmax(1)[:, 0]]>.sum()
    (force,) = torch.autograd.grad(energy, y<[||, create_graph=True||, retain_graph=True||, torch.ones_like(energy)]>)
    return energy
