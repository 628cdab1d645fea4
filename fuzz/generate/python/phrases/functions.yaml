# Functions, their arguments, their closures and generators.
helper:
  - |
    def $f(x, $a):
        $body
        return $made
    ---
    $b = $f(x, <[$mutable||$any]>)
  - |
    def $f($a):
        $body
        return $made
    $b = $f($any)
  - |
    def $f():
        $body
        return $made
    $a = [$f(), $f()]
  - |
    def $f($a):
        def $g(x):
            $body
            return $made
        return $g
    $h = $f(<[$mutable||$any]>)
    ---
    $b = $h(x)
  - |
    def $f(n):
        return <[x||1]> if n <= 0 else $f(n - 1) * 2 + n
    $a = $f($small)
arguments:
  - |
    def $f(p, <[||/, ]>q=$item, <[*rest||*rest||*||r=5, *]>, k=$item<[||, **options]>):
        return p, q, k
    ---
    $a = $f($item<[||, $item||, q=$item||, *$ints]><[||, k=$item||, **{'k': 8}]>)
  - |
    def $f(p=$item, q=$item, r=$item, *rest, j=$item, k=$item, **options):
        return p, q, r, rest, j, k, options
    ---
    $a = $f(<[||$item, ||$item, $item, ||*$ints, ||*$iterable, $item, ]><[||r=$item, ||k=$item, z=1, y=2, ||j=$item, ]><[||**$dict]>)
  - |
    def $f(p, /, **options):
        options['n'] = len(options)
        return p, options
    ---
    $a = $f($item, <[p=$item||**$dict1||b=$item, **$dict1]>)
  - |
    def $f(p, log=<[[]||[1]]>):
        log.append(p)
        return len(log)
    ---
    $a = $f($item), $f($item<[||, $list]>)
  - |
    def $f(p, q=$int, *, k=$int):
        return p * q + k
    ---
    $a = $f(<[x||$int]>)
    ---
    $f.__defaults__ = ($int,)
    $f.__kwdefaults__['k'] = $int
    $f.__kwdefaults__ = {'k': $int}
    $f.__code__ = (lambda p, q, *, k: p * k - q).__code__
  - |
    try:
        $a = mix(<[||1, 2, 3, 4||1, a=2||1, z=2||b=1||1, **{'c': 1}, c=2||*$ints||**$dict]>)
    except TypeError:
        $a = 'refused'
closure:
  - |
    $a = $int
    def $f(k):
        nonlocal $a
        $a <[+=||*=||=]> k
        return $a
    $b = $f($int), $f($item)
  - |
    $a = $item
    $f = lambda<[|| k=$a]>: <[$a||($a, x + 1)]>
    $a = $item
    $body
    $b = $f()
  - "$a = [f() for f in [lambda<[|| k=k]>: k for k in $ints]]"
  - |
    def $f(count):
        def $g(k):
            nonlocal count
            count = count + k
            return count
        return $g, lambda: count
    $p, $q = $f($int)
    ---
    $a = $p(<[$int||$tensor]>), $q()
  - |
    def $f(count):
        def step():
            nonlocal count
            count += 1
            return count
        return step
    ---
    $g = $f($item)
    $a = $g()
    $body
    $b = $g(), $g
  - |
    $a = $item
    def $f():
        def $g():
            nonlocal $a
            $a = $item
            $body
        $g()
        return $a
    $b = $f()
  - |
    $a = $item
    def $f():
        return $a
    del $a
    try:
        $b = $f()
    except NameError:
        $b = 'unbound'
  - |
    def $f(log):
        class $K:
            def note(self, k):
                <[log.append(k)||log[:1] = [k]||return len(log)]>
        return $K, log
    $L, $g = $f($list)
    ---
    $a = $L().note($item)
assignment:
  - $!int1 <[+=||-=||*=||=]> $int
  - $!tensor1 = $tensor1 <[+||*]> $number
  - $!any1 = $any
  - |
    $a = $!item1
    $item1 = $item
    $b = $item1
  - "$!item1, $!item2 = $item2, $item1"
global:
  - |
    $g = $item
    def $f(k):
        global $g
        $g = <[k||($g, k)[1]||$g + k]>
    ---
    $a = $g
    $f($item)
    $b = $g
  - |
    def $f(k):
        global $g
        $g = k
        <[pass||del $g]>
    ---
    $f($any)
    $a = '$g' in globals()
  - |
    $g = $item
    ---
    <[$a = globals()['$g']||globals()['$g'] = $item||$a = globals().get('$g', 1)]>
    $b = $g
  - |
    ---
    $a = abs($int), max($ints)
    ---
    globals()['abs'] = lambda k: 9 => del globals()['abs']
    globals()['max'] = min => del globals()['max']
  - |
    import math
    from operator import <[add||mul]> as $f
    $a = $f(math.floor($float), $int)
callable:
  - $a = $@activation1(x)
  - $a = $@activation1(x)
  - $a = $@combination1(x, x * 3)
  - $a = $@combination1(x, x * 3)
  - $a = $@unary1($int)
  - $a = $@type1(<[$int||$ints]>)
  - $a = $partial(<[$int||$int, c=$int||a=$int||$int, $int]>)
  - $a = functools.partial($partial, <[$int||c=$int||b=$int]>)(<[||$int||$int, c=$int]>)
  - $a = $partial.<[args||keywords||func]>
  - |
    $f = functools.partial(mix, $int, c=$int)
    $body
    $a = $f(<[||$int||c=$int]>)
  - $a = functools.reduce($binary, <[$ints||$iterable]><[||, $item]>)
  - "$a = sorted($ints, key=functools.cmp_to_key(lambda j, k: <[k - j||abs(j) - abs(k)]>))"
  - $a = operator.itemgetter(<[$int||$int, $int||$slice]>)($sequence)
  - $a = operator.attrgetter(<['a'||'b', 'a'||'a.real']>)($object)
  - $a = operator.methodcaller(<['count', $small||'index', $small||'__len__']>)($sequence)
  - |
    $f = <[$list1.append||$list1.count||$dict1.get||$dict1.__getitem__||$list1.__add__||x.add]>
    $body
    $a = $f(<[$small||$key||$ints]>)
  - $a = <[mix||Box.__init__||len||Box(1, 2).__init__||list.append||dict.fromkeys||(1).__add__]>.<[__name__||__qualname__||__doc__]>
  - $a = mix.<[__defaults__||__kwdefaults__||__code__.co_argcount||__code__.co_varnames||__annotations__||__closure__]>
  - $a = list(inspect.signature(<[mix||$partial||Box||Box(1, 2).__init__]>).parameters)
  - |
    def $f(p: int = $int) -> int:
        return p
    $f.calls = $item
    $a = $f.calls, $f.__name__, $f.__defaults__, $f()
decorator:
  - |
    def $g(inner):
        @functools.wraps(inner)
        def outer(*args, **kwargs):
            return inner(*args, **kwargs), len(args), list(kwargs)
        return outer
    @$g
    def $f(x, k=$item):
        $body
        return k, $made
    ---
    $a = $f(x<[||, $item||, k=$item]>), $f.__name__
  - |
    @<[torch.no_grad()||torch.compiler.disable||torch.compiler.disable(recursive=False)||torch.compile(backend='eager')||torch.enable_grad()||torch._dynamo.dont_skip_tracing||torch.autocast('cpu')||scope([])]>
    def $f(x, $a):
        $body
        return x * 2, $made
    ---
    $b = $f(x, $any)
  - |
    @functools.<[cache||lru_cache(maxsize=2)||singledispatch]>
    def $f(k):
        return k * $int
    ---
    $a = $f($small)
generator:
  - |
    def $f(x, $a):
        yield $item
        $body
        yield $made
        <[yield x + 1||return 4||yield from $ints]>
    ---
    $b = <[list($f(x, $any))||[*$f(x, $any)]||list(zip($f(x, $mutable), $ints))||$f(x, $any)]>
  - |
    def $f():
        for k in $iterable:
            yield k
            $body
    $a = $f()
    $b = next($a, None)
  - |
    def $f(total):
        for _ in range(6):
            sent = yield total
            total = total + (sent or 1)
    ---
    $g = $f(<[$int||x]>)
    $a = next($g), $g.send($int)
    $body
    $b = $g.send(<[None||$int]>), next($g)
  - |
    def $f(n):
        result = yield from <[countdown(n)||countdown(n)||range(n)||$ints]>
        yield result
        return n
    ---
    $a = list($f($small))
  - |
    $g = countdown(<[0||1]>)
    try:
        $a = next($g), <[next($g)||$g.send(1)]>
    except StopIteration as stop:
        $a = stop.<[value||args]>
    $b = next($g, 'ended')
  - |
    def $f(log):
        try:
            yield 1
            yield 2
        except <[ValueError||ValueError||KeyError||GeneratorExit]>:
            log.append('caught')
            <[yield 3||return||raise||raise KeyError(1)]>
        finally:
            log.append('left')
    def $h(log):
        <[yield from $f(log)||log.append((yield from $f(log)))]>
        yield 4
    ---
    $a = []
    $g = <[$f||$h]>($a)
    <[$a.append(next($g))||$a.append(next($g))||pass]>
    try:
        $a.append(<[$g.throw(ValueError(1))||$g.throw(KeyError)||$g.close()||$g.send(5)||list($g)]>)
    except (ValueError, KeyError, StopIteration, RuntimeError, TypeError) as error:
        $a.append(type(error).__name__)
    $a.append(list($g))
  - |
    def $f():
        yield 1
        <[raise StopIteration||raise $error||next(iter(()))]>
    ---
    $a = []
    try:
        $a.extend($f())
    except Exception as error:
        $a.append(type(error).__name__)
  - |
    $a = []
    $b = <[($a.append(k) or k for k in $ints)||map(lambda k: $a.append(k) or k, $ints)||filter(lambda k: $a.append(k) or k, $ints)]>
    $c = <[next($b, None)||any($b)||all($b)||$small in $b||list(itertools.islice($b, 2))||list(zip($b, (1,)))||list(itertools.takewhile(bool, $b))]>, list($a)
