# What containers do beyond their methods, which the interpreter lists.
display:
  - $a = [*$iterable, $item, *$sequence]
  - $a = ($item, *$iterable)
  - $a = {*$keys, $key}
  - "$a = {**$dict, $key: $item, **$dict}"
  - "$a = {$key: $item, $key: $item, $key: $item}"
  - $a = [$list1] * 2
  - "$a = {'first': $mutable1, 'second': [$mutable1]}"
construction:
  - $a = <[list||tuple]>($iterable)
  - $a = <[set||frozenset]>(<[$keys||$set||$dict]>)
  - $a = <[dict||collections.OrderedDict||Table]>(<[$dict||$rows||zip($keys, $iterable)]><[||, a=$item]>)
  - $a = collections.deque($iterable<[||, $small||, maxlen=$small]>)
  - $a = <[dict||collections.OrderedDict||collections.defaultdict]>.fromkeys($keys<[||, $item||, []]>)
  - $a = collections.ChainMap($dict, $dict).get($key)
  - $a = <[Stack||Row]>($iterable)
unpacking:
  - $a, *$b = $iterable
  - "*$a, $b, $c = $iterable"
  - $a, *$b, $c = $iterable
  - $a, $b = <[$sequence||$namedtuple||$dict||$iterator]>
  - ($a, $b), *$c = $rows
  - $list1[0], $list1[-1] = $list1[-1], $list1[0]
  - $a = $b = $mutable
slicing:
  - $a = $sequence[<[$int||]>:<[$int||]><[||:2||:-1||:-2]>]
  - $a = $str[<[$int||]>:<[$int||]><[||:-1]>]
  - "$list1[<[$int||]>:<[$int||]>] = $sequence"
  - "$list1[::<[2||-1||-2]>] = [$item] * len($list1[::2])"
  - del $list1[<[$int||]>:<[$int||]><[||:2||:-1]>]
  - $a = $range[<[$int||$slice||$slice]>]
  - $a = x[$slice]
item-update:
  - $list1[$int] <[+=||*=||-=]> $int
  - $dict1[$key] <[+=||*=]> $int
  - $defaultdict1[$key] += <[$int||[$item]]>
  - $defaultdict1[$key].append($item)
  - $dict1.setdefault($key, []).append($item)
  - "$dict1[$key1] = $dict1.pop($key1, $item)"
  - "$dict1[$key] = $mutable1"
  - "$list1.append($mutable1)"
  - |
    $a = $dict1.pop($key, None)
    $dict1[$key] = $item
  - "$mutable1.clear()"
comprehension:
  - $a = [<[k||(k, $item)||k * 2]> for k in $iterable<[|| if k|| if k != $small]>]
  - "$a = {k: v for k, v in <[$dict.items()||$rows||enumerate($sequence)]><[|| if k != $key]>}"
  - $a = {k % 3 for k in $ints}
  - $a = [(j, k) for j in $ints for k in $ints if j < k]
  - $a = [[j + k for j in $ints] for k in $ints]
  - $a = [$b := k * 2 for k in $ints]
  - $a = <[sum||max||any||all||tuple||sorted]>(k - $int for k in $ints)
iteration:
  - $a = list($iterable)
  - $a = list(reversed(<[$sequence||$dict||$view]>))
  - $a = sorted(<[$set||$dict||$frozenset]>)
  - "$a = sorted($rows, key=<[lambda row: row[0]||operator.itemgetter(0)]><[||, reverse=True]>)"
  - "$a = <[min||max||sorted]>($ints, key=<[abs||lambda k: k % 2||$unary]>)"
  - "$a = sorted($ints, key=<[abs||lambda k: k % 2||bool]>, reverse=$bool)"
  - "$list1.sort(key=<[abs||lambda k: k % 2||bool]>, reverse=$bool)"
  - $a = next($iterator1<[||, None]>)
  - |
    $a = iter($iterable)
    $b = next($a, None)
  - |
    $a = iter($iterable)
    $b = list(zip($a, $a))
  - "$a = list(zip($iterator1, $ints<[||, strict=True]>))"
  - |
    $a, $b = itertools.tee($iterable)
    $c = next($a, None)
  - $a = list(itertools.chain.from_iterable($rows))
  - |
    $a = itertools.<[count($int, $int)||cycle($ints)||repeat($item)]>
    $b = next($a), next($a)
    torch._dynamo.graph_break()
    $c = x + 1, next($a)
    del $a
  - $a = $item in $iterator
changed-while-iterated:
  - |
    $a = []
    for k in $list1:
        $a.append(k)
        if len($a) == <[1||2]>:
            <[$list1.append($item)||$list1.pop()||$list1.insert(0, $item)||$list1.clear()||del $list1[0]]>
  - |
    $a = []
    for k in $deque1:
        $a.append(k)
        if len($a) == 1:
            <[$deque1.append($item)||$deque1.pop()||$deque1.rotate()||$deque1[-1] = $item]>
  - |
    $a = []
    for k in $dict1<[||.items()||.values()]>:
        $a.append(k)
        if len($a) == 1:
            <[$dict1['z'] = $item||$dict1.popitem()||$dict1[next(reversed($dict1))] = $item]>
  - |
    $a = <[iter||reversed||enumerate]>($list1)
    <[$list1.append($item)||$list1[0] = $item||$list1.pop()||$list1.reverse()]>
  - |
    $a = $dict1.<[keys||values||items]>()
    $dict1[$key] = $item
    $b = list($a)
  - |
    $a = types.MappingProxyType($dict1)
    $dict1[$key] = $item
    $b = dict($a)
aliasing:
  - |
    $@list1.append($item)
    $@list2.append($item)
    $a = len($list1)
  - |
    $@dict1[$key] = $item
    $a = dict($@dict2)
  - |
    $@object1.a = $item
    $a = $@object2.a
  - |
    $@tensor1.add_(1)
    $a = $@tensor2 * 2
  - $a = $@list1 <[is||is not]> $@list2
  - $a = $@tensor1 is $@tensor2
  - $a = $@object1 is $@object2
  - |
    $a = <[$list1||$list1[:]||list($list1)||$list1 + []||$list1 * 1||copy.copy($list1)]>
    $a.append($item)
  - |
    $a = <[$dict1||dict($dict1)||{**$dict1}||$dict1 | {}||$dict1.copy()]>
    $a[$key] = $item
  - "$a = copy.<[copy||deepcopy]>(<[$mutable||$object||$namedtuple||[$list1, $list1]]>)"
inspection:
  - $a = len($sized)
  - $a = <[bool(||(not ]><[$sized||$sized||$number||$any]>)
  - $a = $key <[in||not in]> <[$dict||$dict||$set||$view]>
  - $a = $small in <[$set||$sequence||$frozenset]>
  - $a = $dict[$key]
  - $a = $sequence[<[0||-1||$int]>]
  - $a = $dict.get($key<[||, $item]>)
  - $a = isinstance($any, $type)
  - $a = type($any)<[.__name__|| is $type]>
  - $a = $any <[==||!=]> $any
  - $a = $any is None
  - $a = callable($any)
  - $a = hasattr($any, '<[append||keys||a||c||shape||__len__]>')
  - $a = hash($tuple1) == hash(tuple(list($tuple1)))
  - "$a = {$hashable: 1, $hashable: 2, $hashable: 3}.get($hashable)"
  - "$a = {$namedtuple: 1, $enum: 2, $range: 3, $frozenset: 4, mix: 5, x: 6}.get(<[$enum||$range||$frozenset||mix||x]>)"
  - $a = <[str||repr]>(<[$ints||$enum||$range||$slice||$namedtuple||$deque||$view]>)
namedtuple:
  - $a = $namedtuple.<[a||b||_fields||_asdict()||_field_defaults]>
  - $a = $namedtuple._replace(<[a||b]>=$item)
  - $a = Point._make(($item, $item))
  - $a = Point(*[$item, $item])
  - $a = $namedtuple <[+||==||<]> $tuple
  - |
    $P = collections.namedtuple('$P', 'u v')
    $a = tuple($P($item, v=$item))
  - |
    $a = x.<[max(0)||sort()||topk(1)]>
    $b = $a.values, $a[1], len($a)
enum:
  - $a = $enum.<[name||value]>
  - $a = $enum <[is||==||!=]> $enum
  - $a = <[Color($small)||Color['GREEN']||Level($small)]>
  - $a = <[list(Color)||len(Color)||[k.value for k in Level]||list(Color.__members__)||$enum in Color]>
  - $a = <[Level.HIGH + $int||Access.READ | Access.WRITE||bool($enum)||x * Level.HIGH||Access.READ in ~Access.WRITE]>
pytree:
  - "$a = torch.utils._pytree.tree_map(lambda k: (k,), <[$list||$dict||$namedtuple||[$dict, $tuple, $deque]]>)"
  - "$a = torch.utils._pytree.tree_map_only(torch.Tensor, torch.sin, <[[x, $list]||{'a': x, 'b': $dict}]>)"
  - $a = torch.utils._pytree.tree_leaves([$dict, $list, $namedtuple])
  - $a = torch.utils._pytree.tree_unflatten(*torch.utils._pytree.tree_flatten([$dict, $tuple]))
