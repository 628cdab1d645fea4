# How a new value of each sort is written. A narrower sort comes before a wider one.
# The numbers are few, so that they meet each other as members, keys and indices. Only the program can use `x`.
bool: ["True", "False"]
none: None
int: ["0", "1", "1", "2", "2", "3", "4", "5", "7", "-1", "-1", "-2", "-3", "12", "x.shape[0]", "<[len(x)||x.size(0) - 1||x.numel() * 2]>"]
small: ["0", "1", "2", "3", "4"]
float: ["0.5", "1.0", "2.0", "2.5", "-1.5", "3.75", "0.0", "-0.0", "<[0.125||-2.5||float('inf')]>"]
number: [$int, $int, $float]
name: ["'a'", "'b'", "'c'", "'d'"]
str: [$name, $name, "'ab'", "''", "'a b'", "'Ab,c,'", "' b a '", "'12'"]
hashable: [$small, $name, "1.0", "True", "None", "(1, 2)", "Color.<[RED||BLUE]>", "torch.float32", "int", "frozenset({1})"]
key: $name
member: [$small, $small, $small, $small, $name]
tensor: ["x * $int", "x + $float", "x", "torch.tensor([$float])", "torch.tensor($float)", "torch.full((1,), 3.0)"]
item: [$int, $int, $int, $int, $int, $tensor, $float, "None", "<[$name||True||False||(1, 2)]>"]
ints: ["[<[*$int]>]", "[<[*$int]>]", "(<[*$int]>)", "[$int, $small, -2, 2, $int]", "[<[*$number]>]"]
keys: ["[<[*$key]>]", "(<[*$key]>)"]
rows: ["[<[*($int, $int)]>]", "[<[*($key, $item)]>]", "[<[*[$small, $item]]>]"]
OrderedDict: ["collections.OrderedDict({<[*$key: $item]>})", "collections.OrderedDict(<[b=$item, a=$item, c=$int||$rows]>)"]
defaultdict: ["collections.defaultdict(<[int||list||float||lambda: 7||None]>, {<[*$key: $item]>})", "collections.defaultdict(<[int||list||set||dict]>)"]
Counter: ["collections.Counter($keys)", "collections.Counter({<[*$key: $int]>})"]
dict:
  - "{<[*$key: $item]>}"
  - "{<[*$key: $item]>}"
  - "{<[*$key: $int]>}"
  - "{$key: $item, $key: None, $key: <[$ints||0||None]>}"
  - "<[dict(c=$item, a=$item)||Table({<[*$key: $item]>})||$OrderedDict||$defaultdict]>"
list:
  - "[<[*$int]>]"
  - "[<[*$int]>]"
  - "[$small, $int, $small, $int, $small]"
  - "[<[*$item]>]"
  - "<[[]||[1, 1.0, True, 0, -1]||[2, -2, 1, -1, 2.0]]>"
  - "<[[<[*$tensor]>]||$rows||Stack($ints)||[<[*$name]>]]>"
namedtuple: ["Point($item, $item)", "Point(b=$item, a=$int)", "Point($item)"]
Size: ["torch.Size([<[*$small]>])", "x.shape", "x.view(1, -1).size()"]
tuple: ["(<[*$int]>)", "(<[*$int]>)", "(<[*$item]>)", "<[$namedtuple||Row($ints)||($small, $list)]>"]
set: ["{$member, <[*$member]>}", "{$small, <[*$small]>}", "{$small, <[*$small]>}", "<[set()||Tags([<[*$small]>])||set([<[*$member]>])]>"]
frozenset: "frozenset([<[*$small]>])"
deque: ["collections.deque([<[*$int]>]<[||, maxlen=3||, 4]>)", "collections.deque([<[*$item]>]<[||||, maxlen=2]>)", "collections.deque([1, 2, 3, $small]<[||, 4||, 5]>)"]
mappingproxy: "types.MappingProxyType($dict)"
view: "$dict.<[keys||keys||items||values]>()"
range: ["range($int)", "range($int, $int)", "range($int, $int, <[2||-1||-2||3]>)", "range(<[0||1||-2]>, <[7||10]>, <[1||2||3]>)", "range(9, $int, -<[1||2||3]>)"]
slice: ["slice($int)", "slice($int, <[$int||None]>)", "slice(<[$int||None]>, <[$int||None]>, <[2||-1||-2||1]>)"]
enum: ["Color.<[RED||GREEN||BLUE]>", "Level.<[LOW||HIGH]>", "Access.<[READ||WRITE]>"]
dataclass: ["Record($item)", "Record($int, $int)", "Record(b=$item, a=$item)"]
object: ["Box($item, $item)", "Box($item, $ints)", "Slotted($item, $item)", "types.SimpleNamespace(a=$item, b=$item)", $dataclass]
Random: "random.Random($small)"
partial: ["functools.partial(mix, $int)", "functools.partial(mix, <[b||c]>=$int)", "functools.partial(operator.<[add||sub||mul]>, $int)"]
iterator:
  - iter($sequence)
  - iter($sequence)
  - "iter($dict<[||.items()||.values()]>)"
  - reversed($sequence)
  - "(k + 1 for k in $ints)"
  - "<[map($unary, $ints)||filter($unary, $ints)||zip($ints, $sequence)||enumerate($sequence)||countdown($small)]>"
sequence: [$list, $list, $tuple, $tuple, $range, $deque]
iterable: [$sequence, $sequence, $sequence, $dict, $iterator, $view]
mutable: [$list, $list, $dict, $dict, $set, $deque, $OrderedDict]
sized: [$list, $list, $tuple, $dict, $dict, $set, $deque, $str, $range, $OrderedDict, $frozenset, $view]
module:
  - "torch.nn.<[Tanh||ReLU||Identity||Sigmoid||Softplus]>()"
  - "torch.nn.LeakyReLU($float)"
  - Scale($float)
  - Scale($float)
  - "torch.nn.Sequential(Scale($float), torch.nn.<[Tanh||Softsign]>())"
any: [$item, $item, $sized, $sized, $object, $enum, $str, $bool, $none, $namedtuple, $slice]
unary:
  - "lambda k: k <[% 2||* 2||> 1||- 2||// 2]>"
  - "lambda k: <[-k||k * k||k + $int]>"
  - "<[abs||bool||float||operator.neg||operator.not_||$partial||mix]>"
binary: ["lambda j, k: <[j * 2 - k||j - k||k||j + k * $int]>", "<[operator.add||operator.sub||operator.mul||max||min||mix]>"]
type: [int, float, bool, list, tuple, dict, str, "<[torch.Tensor||(int, float)||int | None||Box||Point||collections.abc.Sequence||collections.abc.Mapping||object]>"]
error: [ValueError, KeyError, IndexError, Problem, Problem, TypeError, RuntimeError, "<[ZeroDivisionError||AttributeError||NotImplementedError||AssertionError]>"]
condition: [$bool, $bool, $sized, $sized, "<[x.shape[0]||$int]> <[% 2||% 3 == 0||> 3||// 2 == 1]>", "$int <[>||<=||==||!=]> $int", "$key in $dict", "len($sized) > 2", "$item is None", "not $number", "isinstance($any, $type)"]
# What is done to a tensor, or to two.
activation:
  - "torch.<[sin||cos||tanh||neg]>"
  - "torch.Tensor.<[sin||cos||neg||__neg__||__abs__]>"
  - "<[torch.nn.functional.softplus||torch.ops.aten.sin||torch.ops.aten.cos.default||operator.neg||$module]>"
  - "lambda t: t * $int"
  - "<[Scale($float).forward||torch.tensor($float).<[add||mul||sub]>||functools.partial(torch.add, other=$int)]>"
combination:
  - "torch.<[add||sub||mul||maximum]>"
  - "torch.Tensor.<[add||sub||mul]>"
  - "torch.Tensor.<[__add__||__sub__||__mul__||__rsub__]>"
  - "operator.<[add||sub||mul]>"
  - $binary
dtype: [torch.float32, torch.float64, torch.int64, torch.bfloat16]
# A value from outside may lie inside another: `$it` is the value, and the path to it follows the arrow.
holder:
  - Box($it, 0) => .a
  - Box($it, 0) => .a
  - Slotted($it, 0) => .a
  - Record($it) => .a
  - types.SimpleNamespace(a=$it) => .a
  - "type('Config', (), {'a': $it}) => .a"
  - "type('Config', (), {'a': $it})() => .a"
  - "{'a': $it} => ['a']"
  - "[0, $it] => [1]"
  - "($it,) => [0]"
  - Point($it) => .a
  - enclose($it) => ()
  - enclose($it) => ()
  - "(lambda k=$it: k) => ()"
  - "(lambda *, k=$it: k) => ()"
  - Scale($it) => .factor
