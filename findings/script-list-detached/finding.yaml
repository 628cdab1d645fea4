format: 1
title: '[script] requires_grad is lost for a tensor returned in a list, from the second call on'
target: script
kind: requires_grad
severity: graph-or-alias
signature:
  target: script
  symptom: 'requires_grad: True becomes False'
  needs:
  - add
  - cat
status: reported
upstream: https://github.com/pytorch/pytorch/issues/55609
origin: report
statements: 1
where: out[1][0].requires_grad (round 2)
eager: 'True'
compiled: 'False'
ladder:
  script: differs
reliability: always
device: cpu
results:
  1.8.1: reproduces
  2.1.2: fixed
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: cannot-run
