# Written by `samebits vectors regen`. Change the inputs or the code, never this file.
version: 1
vectors:
  mine/decode:
    input: 21db5e4edb74a3dc
    ids: 256 32 121 111 117
    embed: d939ea6c06087765
    ln1: cc4673225548864a
    q_proj: 1516bf3eac918e08
    k_proj: 200ebb5446513de3
    v_proj: 962b9c48fa640222
    q_rope: e962c2b52aee7672
    k_rope: 70669e58076bdda2
    scores: 6f7a04e5a91c604b
    probs: f7494c24f591a2b3
    attn_out: 53e05229f2abeed1
    o_proj: 61e10ef89c401b3d
    resid_attn: 69abc3ffd159778b
    ln2: c1acbcb63d36fabd
    gate_proj: 9be3d0e37754540b
    up_proj: 5e85d73b1bb6b43f
    mlp_act: 5b10367133b093ad
    down_proj: 96e33fd32c80fbd2
    resid_mlp: b7625c8df7f1981e
    final_norm: c487dc8c19d14268
    logits: e6fb9ae9fb4f5ad7
    first_layer: embed=ff087f ln1=745179 q_proj=f4e30c k_proj=4cbfb0 v_proj=a825b0 q_rope=c35333 k_rope=e4fb7d scores=debf9b probs=6126f3 attn_out=ee0fcf o_proj=8ba725 resid_attn=3f06ce ln2=dfb662 gate_proj=0cdd0f up_proj=661718 mlp_act=ef1f63 down_proj=abe999 resid_mlp=76e378
    step_logits: 8394ed90e6697eb0
    generated: 15 105 105
    argmax: 7858e7521469a6bfc7fce529cb9edb0fd2e4bc8f2c69482c6779f053203d47c0
    witness: 06f8cc3b9bef4485302598a25186292fabc498c4315f507ee59c89af51db8b3d
    p0: d82401502a937761
    p1: 38589f783aace442
    p2: 15eec0ef9d067c1e
    p3: eba556b0e871f396
    p4: cba16221a363e512
    p5: 22705d7421cc6375
    p6: 1faa4d1768279f08
  mine/dot-3:
    input: de499464ccee3946
    out: 41136D72
  mine/dot-9:
    input: b83a4f848d9df062
    out: 40CB220C
  mine/order:
    input: 30c51cf805168a56
    out: 1 0 3 4 2
  mine/tokens:
    input: 1adc94c29453e469
    ids: 256 32 49 50
