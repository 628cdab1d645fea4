# Branches, loops, handlers and `with`.
branch:
  - |
    if $condition:
        $body
        $a = 1, $made
    else:
        $a = $item
  - |
    if $condition:
        $a = x + 1
    elif $condition:
        $a = x - 1
    else:
        $a = x * 3
  - |
    if x.sum() <[>||<]> 4:
        $body
        $a = x + 1, $made
    else:
        $a = x - 1
  - $a = $item if $condition else $item
  - $a = $any <[and||or]> $any
  - $a = ($condition and $item) or $item
  - $a = $int <[<||<=]> $int <[<||!=]> $int
  - "assert <[$condition||$sized]><[||, 'why']>"
loop:
  - |
    $b = []
    for $a in $iterable:
        $body
        $b.append(($a, $made))
  - |
    $b = []
    for $a in range(2):
        $body
        $b.append($made)
  - |
    $a = x
    for j, k in enumerate($ints<[||, $int||, start=2]>):
        $a = $a * 2 + j * k
  - |
    $a = []
    for k in $ints:
        if k <[==||>]> $small:
            <[break||continue]>
        $a.append(k)
    else:
        $a.append('else')
  - |
    $a = $small
    while $a < 4:
        $a += <[1||2]>
        $body
        if $condition:
            <[break||continue]>
    else:
        $a = -1
  - |
    $a = []
    while $list1:
        $a.append($list1.pop(<[||0]>))
  - |
    $a = []
    for j in $ints:
        for k in $iterator1:
            $a.append((j, k))
            break
  - |
    $a = []
    for j, k in $dict.items():
        $a.append((k, j))
raise:
  - |
    try:
        $body
        raise $error($item)
    except <[Exception||Exception||(ValueError, KeyError)||LookupError||$error]> as error:
        $a = type(error).__name__, error.args
  - |
    $a = []
    try:
        try:
            if $condition:
                raise $error<[||(1)]>
        except <[$error||LookupError||(TypeError, ValueError)]>:
            $a.append('inner')
            <[pass||raise||raise $error(2)]>
        else:
            $a.append('else')
            <[pass||raise $error(3)]>
        finally:
            $a.append('finally')
            $body
    except <[$error||ArithmeticError||LookupError]>:
        $a.append('first')
    except Exception as error:
        $a.append((type(error).__name__, error.args))
  - |
    try:
        try:
            raise $error(1)
        except Exception as inner:
            raise $error(2)<[|| from inner|| from None|| from KeyError(3)]>
    except Exception as error:
        $a = type(error.__cause__).__name__, type(error.__context__).__name__, error.__suppress_context__
  - |
    try:
        raise $error(1)
    except Exception:
        try:
            raise $error(2)
        except Exception:
            $a = sys.exc_info()[1].args
        $body
        $b = sys.exc_info()[0].__name__
    $c = sys.exc_info()[0] is None
  - |
    def $f(x, $a):
        $body
        raise $error(<[$item||x||'why', 2]>)
    ---
    try:
        $f(x, $mutable)
    except Exception as error:
        $b = <[error.args||isinstance(error, $error)||error.__traceback__ is None||error.__traceback__.tb_next is None]>
  - |
    $f = $error(<[||$small||'why'||1, 2]>)
    <[$f.code = $item||$f.args = (4,)||$f.__cause__ = KeyError(1)||$f.__context__ = KeyError(1)||$f.add_note('n')||$f = $f.with_traceback(None)]>
    try:
        raise $f
    except Exception as error:
        $a = error is $f, error.args, <[str(error)||repr(error)||vars(error)||error.__cause__ is None||error.__suppress_context__]>
  - |
    try:
        $body
        $a = <[$sequence[7]||$dict['z']||1 // 0||int('z')||$object.z||next(iter(()))||$list.index(99)||[].pop()||$int + None||len(5)||{[1]: 2}||$int()||max([])]>
    except <[Exception||(LookupError, ValueError, TypeError)]> as error:
        $a = type(error).__name__
  - |
    try:
        $a = x.<[sum(3)||cumsum(2)||size(2)||transpose(0, 4)||shape[3]||select(0, 40)||unsqueeze(5)||missing]>
    except (IndexError, AttributeError):
        $a = x * 2
finally:
  - |
    try:
        $body
    finally:
        $body
  - |
    try:
        $body
    except $error:
        $a = 0
    else:
        $a = $item
  - |
    def $f(log):
        try:
            <[return log.append(1) or 1||raise $error||log.append(1)]>
        except Exception:
            <[return 2||log.append(2)]>
        finally:
            log.append(3)
            <[return 3||pass]>
        return 4
    ---
    $a = $f($list1)
  - |
    $a = []
    for k in range(3):
        try:
            if k == 1:
                <[break||continue||raise $error]>
            $a.append(k)
        except Exception:
            <[continue||break]>
        finally:
            $a.append(-k)
with:
  - |
    $a = []
    with <[Watch||scope]>($a) as $b:
        $body
        $a.append('in')
  - |
    $a = []
    with <[Watch||scope]>($a), <[Watch||scope]>($list1):
        $a.append('in')
        torch._dynamo.graph_break()
        $b = x + 1
  - |
    $a = []
    try:
        with <[Watch||scope]>($a, $bool), <[Watch||scope]>($a, <[$bool||$small||None]>):
            $body
            raise $error
        $a.append('after')
    except Exception as error:
        $a.append(type(error).__name__)
  - |
    def $f(log):
        for k in range(3):
            with <[Watch||scope]>(log):
                if k:
                    <[return k||break||continue]>
    ---
    $a = $f($list1)
  - |
    with contextlib.suppress(<[Exception||LookupError, ValueError]>):
        $a = 1
        $a = <[$dict[$key]||$sequence[$int]]>
  - |
    with contextlib.nullcontext($item) as $a:
        $body
  - |
    $a = []
    with contextlib.ExitStack() as stack:
        stack.callback($a.append, $item)
        stack.enter_context(Watch($a))
        $body
  - |
    with warnings.catch_warnings():
        $body
match:
  - |
    match $any:
        case <[0 | 1||'a'||None||True||int(k) | float(k)]>:
            $a = 'plain'
        case <[[j, k]||[j, *k]||[*_, 1, k]||[]]><[|||| if $condition]>:
            $a = 'sequence', $item
        case <[{'a': k}||{'b': j, **k}||{1: k}]>:
            $a = 'mapping', k
        case <[Box(a=k)||Point(j, k)||Record(k)||torch.Tensor() as k||str(k)]>:
            $a = 'class', k
        case _:
            $a = 'other'
  - |
    match $sequence:
        case [j, *k, m]:
            $a = j, k, m
        case _:
            $a = None
  - |
    match $dict:
        case {<['a'||'b'||1]>: j, **k}:
            $a = j, k
        case _:
            $a = None
break:
  - |
    $a = <[$iterator||iter($sequence)||iter($dict)||enumerate($ints)||zip($ints, $sequence)]>
    $b = next($a, None)
    torch._dynamo.graph_break()
    $c = x * 2
  - |
    $a = [$any, $any, $mutable, $object, $partial, $unary, $deque, $view]
    torch._dynamo.graph_break()
    $b = x * 2
  - |
    torch._dynamo.graph_break()
    $a = x * 2
  - "$a = [$item, $mutable1, torch._dynamo.graph_break(), x + 1, $mutable1]"
  - "$a = mix($int, torch._dynamo.graph_break() or x, c=$int)"
  - "$a = $list1.append(torch._dynamo.graph_break() or x + 1)"
  - |
    $a = <[$any||$iterator||$view||$object||$deque||$defaultdict||$partial||$range||$set]>
    torch._dynamo.graph_break()
    $b = x * 2
  - |
    $a = x.sum().item()
    $b = x + $a
  - |
    $a = x.tolist()
    $b = x * $a[0]
  - |
    $a = $item
    del $a
    torch._dynamo.graph_break()
    $b = x * 2
  - "$a = x + 1 if <[x[0] > 0 and $condition||x[0] < 0 or $condition]> else x - 1"
