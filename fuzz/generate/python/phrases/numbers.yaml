# Python's numbers and texts, where they meet tensors and sizes.
into-tensor:
  - $a = x <[+||*||-]> $number
  - $a = x <[+||*]> $@number1
  - $a = x * $@bool1
  - $a = x * len($sized) + sum($ints)
  - $a = torch.<[tensor||as_tensor]>(<[$number||$ints||$rows]>)
  - $a = torch.<[stack||cat]>([x * k for k in $ints])
  - $a = torch.full(($small, 2), $number)
  - $a = x.clamp(<[min||max]>=$number)
  - $a = x[:$int]
  - $a = x.to($@dtype1)
size:
  - $a = x.shape[0] <[+||-||*||//||%||/||**||<||==||&||>>||<<]> $number
  - $a = $number <[-||//||%||/||**||>=]> x.shape[0]
  - $a = -x.shape[0] <[//||%]> <[2||-2||3]>
  - $a = <[round||min||max||divmod||pow]>(<[x.shape[0]||x.shape[0] / 2||x.shape[0] * 7]>, $int)
  - $a = <[round||int||float||bool||abs||str||math.ceil||math.floor||math.sqrt||math.trunc||math.log2]>(x.shape[0]<[|| / 2|| / -4|| - 3]>)
  - $a = x * round(<[x.shape[0]||x.shape[0] * 6||$number]>, <[-1||0||1]>)
  - "$a = <[list(range(x.shape[0]))||[1] * x.shape[0]||$list[x.shape[0] - 2]||x.shape[0] in $ints||{2: 'a', 3: 'b'}.get(x.shape[0])]>"
  - $a = torch.<[sym_max(x.shape[0], $int)||sym_min(x.shape[0], $int)||sym_float(x.shape[0])||sym_int(x.shape[0] / 2)||sym_not(x.shape[0] > 2)||sym_sum([x.shape[0], $int])]>
format:
  - $a = f"{$int1<[||:03d||:>4||:+||:x||!r||:.1f]>}"
  - $a = f"rows={x.shape[0]<[||:03d||:>4||!s]>}"
  - $a = f"{$float1<[||:.2f||:8.3e||:g]>} {$str1<[||!r||!a||:^5]>}"
  - $a = f"{$str1:>{$int1}}{$ints1}"
  - $a = '<[%d||%s||%5.2f||%r]> %s' % (<[$number||x.shape[0]]>, $str)
  - $a = '{<[||0||0:3||k]>}'.format(<[$number||x.shape[0]]>, k=$int)
  - $a = $str.join(<[map(str, $ints)||['a', $str]]>)
random:
  - $a = x + <[random||$Random1]>.<[random()||randint(1, 99)||uniform(0, 9)||randrange(50)]>
  - $a = [<[random||$Random1]>.randint(1, 99) for k in range(3)]
  - |
    $r = random.Random($small)
    <[$r.shuffle($list1)||$r.seed($small)||$r.setstate($r.getstate())||$r.random()]>
    $a = $r.randint(1, 99)
  - |
    random.seed($small)
    $a = x * random.random()
  - |
    $a = x + $@Random1.<[randint(1, 99)||random()]>
