# What a caller can do to `$it`, a value of each sort. After the arrow comes the way back. An assignment or a `del`
# needs none, and `restore` assigns a copy that was made before. Any value can also be replaced by another of its sort,
# by an alias, or be changed by one of its methods.
bool: ["$it = not $it", "$it = not $it", "$it = int($it)", "$it = None"]
int: ["$it = $it + 1", "$it = -$it", "$it = <[float||bool]>($it)", "$it = <[None||$tensor||Level.HIGH]>"]
float: ["$it = $it + 0.25", "$it = -$it", "$it = int($it)", "$it = <[float('nan')||torch.tensor($it)]>"]
none: ["$it = $item", "$it = <[0||False||$tensor]>"]
str: ["$it = $it + 'b'", "$it = $it.upper()"]
list: ["$it = <[tuple||collections.deque||Stack]>($it)", "$it = $it[::-1]", "$it = $it[:-1]", "$it = [*$it, $item]"]
tuple: ["$it = <[list||tuple||Row]>($it)", "$it = $it[::-1]", "$it = $it[:-1]", "$it = (*$it, $item)", "$it = ($item, *$it[1:])", "$it = (*$it[:-1], $item)"]
namedtuple: "$it = $it._replace(<[a||b]>=$item)"
dict:
  - "$it = <[dict||collections.OrderedDict||Table]>($it)"
  - "$it = type($it)(reversed($it.items()))"
  - "$it[$key] = $item => restore"
  - "$it[$key] = $it.pop(next(<[iter||reversed]>($it))) => restore"
  - "$it[next(iter($it))] = $it.pop(next(iter($it))) => restore"
OrderedDict: "$it.move_to_end(next(iter($it))) => restore"
defaultdict: "$it.default_factory = <[list||float||lambda: 8]>"
set: ["$it = frozenset($it)", "$it = $it ^ {$small}", "$it = {*sorted($it)[1:], $small}"]
deque: ["$it = collections.deque($it, <[2||6||None]>)", "$it = list($it)"]
range: "$it = range($it.start, <[$it.stop + 2, $it.step||$it.stop, $it.step * 2]>)"
slice: "$it = slice($it.start, <[$int, $it.step||$it.stop, 2]>)"
partial: ["$it.keywords['c'] = $int => $it.keywords.pop('c')", "$it = functools.partial($it.func, $int)"]
enum: ["$it = [member for member in type($it) if member is not $it][<[0||-1]>]"]
Random: "$it.seed($small)"
object: ["$it.<[a||b||c]> = <[$item||None]>", "$it.c = $item => del $it.c", "$it.d = $item => del $it.d", "del $it.<[a||b]>", "$it = Box($it.a, $it.b)"]
function:
  - "$it = <[$unary||$binary||lambda *args, **kwargs: 5]>"
  - "$it.__code__ = (lambda *args, **kwargs: 5).__code__"
class: ["$it.d = $item => del $it.d", "$it.__<[len||bool]>__ = lambda self: False => del $it.__len__"]
tensor:
  - "$it = $it.<[double||long||bfloat16]>()"
  - "$it = $it.<[unsqueeze(0)||sum()||clone().requires_grad_()||as_subclass(Tagged)]>"
  - "$it = torch.nn.Parameter($it + 1)"
  - "$it = torch.stack([$it, $it], -1)[..., 1]"
  - "$it.data.add_(1) => $it.data.sub_(1)"
  - "$it.data = $it.data * 3"
  - "$it = $it.item()"
module:
  - $it.eval() => $it.train()
  - $it.eval() => $it.train()
  - "with $it.register_forward_hook(lambda module, args, out: out * 10):"
  - "with $it.register_forward_pre_hook(lambda module, args: (args[0] + 10, *args[1:])):"
  - "$it.forward = $activation => del $it.forward"
  - $it.append($module) => del $it[-1]
  - $it.double() => $it.float()
# Changes that are open to any caller.
caller:
  - "x = torch.arange(1.0, <[2||3||4||5]>)"
  - "x = torch.arange(1.0, <[6||7||8||13]>)"
  - "x = torch.cat([x, x[:1]])"
  - "x = x.<[double()||long()||unsqueeze(0)||clone().requires_grad_()||repeat_interleave(2)[::2]||as_subclass(Tagged)]>"
  - torch.set_default_dtype(torch.float64) => torch.set_default_dtype(torch.float32)
  - "with torch.<[no_grad()||inference_mode()||autocast('cpu')]>:"
