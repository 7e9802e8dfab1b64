# Written by `samebits vectors regen`. Change the inputs or the code, never this file.
version: 1
vectors:
  extensions/biases/attention-bias:
    input: a612ac4a17bea725
    ids: 23 22 38 15 22
    embed: c63349bb99618618
    ln1: d69f85bf0c3ae389
    q_proj: 35ba98ba00ba3b23
    k_proj: 708034659cdaa3b0
    v_proj: aece782a63414cfa
    q_rope: 68fde53d10f67333
    k_rope: 53d7e4c363de14ad
    scores: c32c95e62088771e
    probs: 65ba3798f702331a
    attn_out: 36105b2c274fbada
    o_proj: c5cdea4dd103b931
    resid_attn: 64b5f5e5d25c297a
    ln2: c70feae5b1302f78
    gate_proj: 57a522a9b522e835
    up_proj: be9eaa0cda88bf7b
    mlp_act: aa985a7462840ac4
    down_proj: a9617663c4b9bc49
    resid_mlp: cbcb65afb2a7f9ca
    final_norm: 2ec36ceec5f674d5
    logits: 489ff8ad10f1821a
    first_layer: embed=40a2e3 ln1=fa2c43 q_proj=0b5f75 k_proj=fb3c1f v_proj=3342f1 q_rope=690fa0 k_rope=68bbdb scores=b31c2f probs=f23f2c attn_out=022660 o_proj=1fc758 resid_attn=19e935 ln2=2cb561 gate_proj=92a3e6 up_proj=b6bb5c mlp_act=1f01c9 down_proj=0f8c4e resid_mlp=313d28
    step_logits: 9d182157a38e016f
    generated: 33 9 38 30
    argmax: 7922a7ef593d99179a6a358f86bdd851457eb497eecebd2a5a85860adaa23bab
    witness: 0614926f750ca05068c971fc3d5fd5f5ea37be92f33bf5eb52eaeb3828790520
    p0: 0ea6b3266860fb6e
    p1: 7e78e239890ad82b
    p2: 700ebdc6b1e05599
    p3: 09aa70cad7f19c68
    p4: e087cc7087de2922
    p5: eca2b1231bb1c787
    p6: 58a4275ea00e328f
    p7: 14b7339e4422456a
  extensions/biases/mlp-bias:
    input: bef02d8f56985e4a
    ids: 38 28 23 36 32
    embed: 07162cbfa9a66969
    ln1: 3cb2819db44b8706
    q_proj: 060e2eec2391c7c2
    k_proj: f2456ff9727b57f9
    v_proj: b2811bf3823d265a
    q_rope: cd080ec49aabb113
    k_rope: 9bb73453684cd54b
    scores: 96ab5d10f8461c06
    probs: cf05c8c6fa96b57b
    attn_out: 9988609f536c38e9
    o_proj: ce560feefeb37156
    resid_attn: c71853adb5bb398c
    ln2: 43c57ca8675cfd1b
    gate_proj: 7ed7c6c119ca27b4
    up_proj: 0879c70b00784427
    mlp_act: 5a5e14d9af144e38
    down_proj: ede0aa1d4e6eb42b
    resid_mlp: d8c21ce267f35880
    final_norm: 8428e31e88f39447
    logits: 735c9dcaacdd7710
    first_layer: embed=b59f58 ln1=156003 q_proj=ddc53f k_proj=97a683 v_proj=3a8b84 q_rope=c8adcb k_rope=f1c1e5 scores=293fe6 probs=00b0ba attn_out=e185b8 o_proj=d529d0 resid_attn=b8526b ln2=2eb5e9 gate_proj=b1e413 up_proj=e1c932 mlp_act=7cf33e down_proj=4c9039 resid_mlp=f38311
    step_logits: 91cb4662f9043d7c
    generated: 12 1 25 2
    argmax: 7420284f9aa5e04fe1e0a4c705f56aca2761db0f821d364d1b8003fd07bde6ce
    witness: b4acd3655617c58b77d68c3268615b89abbffa85dd5b305e39c351db17ae4652
    p0: 87f7264bd01d757c
    p1: c4c342b82f87bbe4
    p2: 9d16ab36948ecd98
    p3: d70d30fa3ad3d742
    p4: 394e12ebd3c3bbc6
    p5: 51d90ad7850639a4
    p6: c61854e2d3cd2860
    p7: e16bbf69cf49cdd8
  extensions/head-dim/narrow-heads:
    input: c6de2f635935ddbd
    ids: 39 2 33 20 23
    embed: 22c79d4c8057f866
    ln1: 7382afb101e0d631
    q_proj: d567e36cda886840
    k_proj: 42036dfb94b72aeb
    v_proj: cbdcf366887fb6c9
    q_rope: 39e42b2b6ed620da
    k_rope: 4601c66500bc8338
    scores: 2a87e083528d3612
    probs: 3a000e5478e61610
    attn_out: 73d23088e294a168
    o_proj: 59298305139c355e
    resid_attn: aa29f944872be561
    ln2: f54166eeb7b84b0f
    gate_proj: 27f588e7fc914d71
    up_proj: 8be96476874aaea1
    mlp_act: 912e86a738957abc
    down_proj: 6b9ac5d8a19b0824
    resid_mlp: 688368b73f9816bb
    final_norm: 20e79bf9e168b348
    logits: 5717e8ce8c891de8
    first_layer: embed=29cb40 ln1=28d85c q_proj=09b2ee k_proj=7d078c v_proj=d58e77 q_rope=ecf117 k_rope=343d26 scores=d50dfd probs=dba93e attn_out=839ff3 o_proj=88e116 resid_attn=9fa836 ln2=65ecde gate_proj=abfc13 up_proj=c3ab7d mlp_act=14a88f down_proj=0bcfe0 resid_mlp=c6525a
    step_logits: f99117823db1619b
    generated: 28 37 29 15
    argmax: 0be83ff6d91931882ed3ff8ddf17b00feda43021a006eb27adf72fc650cf04a1
    witness: 25769ae3ab7e98a665d7f92ebf7f117437e93b8566f0af6e424cdcb36f223cad
    p0: 1c7d180767bc0826
    p1: 708241112291bb04
    p2: 50ef1c917818edb5
    p3: 6a18e0844b91e287
    p4: 2e4e2c95972ec1ec
    p5: bd22527ddba9c516
    p6: 3191bf21f003691a
    p7: 3b99b2570dee6711
  extensions/head-dim/wide-heads:
    input: 2b949e59511bf9bb
    ids: 21 39 8 30 6
    embed: 5ab30291fb78f350
    ln1: 84a6441dabaf9539
    q_proj: 7e13f9d362616bfa
    k_proj: 578816cf571fe8c2
    v_proj: 0ebc10f9d9708714
    q_rope: 52a5fda3436b91ed
    k_rope: 50b1e2685ba22540
    scores: d9649a5701f7d2c5
    probs: defafb7fa482cf6b
    attn_out: 8801316adf341ca9
    o_proj: 07f4798befd8d7e4
    resid_attn: 868b84a0d0cdd78a
    ln2: 99449c47e747806d
    gate_proj: 6d7d9f353a985afe
    up_proj: 3ac4ee5025c4a282
    mlp_act: 6733dd411ef0ac90
    down_proj: 6d1d68bce271b4b0
    resid_mlp: 62397c675038fc9b
    final_norm: fcfd69757ae3b709
    logits: 79a972c9258b7076
    first_layer: embed=066177 ln1=d51597 q_proj=1d4aa8 k_proj=20aedc v_proj=21bb5a q_rope=e95b85 k_rope=9913ae scores=173efd probs=2f5af4 attn_out=ad5f54 o_proj=154fc2 resid_attn=90c6bd ln2=7b4dcc gate_proj=4075dc up_proj=cabe78 mlp_act=6604fe down_proj=aa5a1f resid_mlp=84f043
    step_logits: 3c9f0a65fe291838
    generated: 16 35 37 20
    argmax: 9e43992cedd366ec2c2b61108e69bfec566342bdcf22607bae0046fbe88c5adc
    witness: a47934837f88c246548c04069a59d1196026b646045f6a809dfb3a0e4d902c5f
    p0: ded63bc78167626b
    p1: ecbcf70e267af78d
    p2: 228ce64ec9667fe9
    p3: e669383977a79d78
    p4: 85a787f47f76fcd0
    p5: 85e1f87e20ce9f11
    p6: 02c134906937d303
    p7: 9cd05e23075f7751
  extensions/no-rope/smollm3:
    input: 611836d8c40fb69d
    ids: 25 11 38 36 14
    embed: 10ec39db62bcdf53
    ln1: e860cff985085003
    q_proj: 11a2ab1528a700bb
    k_proj: 52d757133cb8a564
    v_proj: 653c80a7eb3dd1ea
    q_rope: 76d6d84ce27b6396
    k_rope: 0705f25005757525
    scores: 57c37809c87da183
    probs: bb2f8138623f829f
    attn_out: 4a6d86be985d05a1
    o_proj: f58ee7cd62272715
    resid_attn: 1d8be3d22aea6240
    ln2: 943bc2766847d7f7
    gate_proj: 079735b89efacfb3
    up_proj: 98f76e9637fbd012
    mlp_act: dab9d2b8172fa890
    down_proj: b27421bacec58e02
    resid_mlp: 7bb242353baab4ec
    final_norm: 1939cc0a897d213f
    logits: 297314cb6778011f
    first_layer: embed=3cddff ln1=cfdca5 q_proj=b2d122 k_proj=77e11b v_proj=1853e4 q_rope=fb5b58 k_rope=cb4bea scores=fd35b4 probs=14eade attn_out=1a42d9 o_proj=3c9dac resid_attn=32d211 ln2=8e16b6 gate_proj=b82a68 up_proj=84dbae mlp_act=7123a4 down_proj=1b34aa resid_mlp=b0570c
    step_logits: 93b337c81f6e62fd
    generated: 14 14 39 5
    argmax: 4cd65066e6e95566305bd1775e4cacd6524ed9e385026e01a1d5c2816f24d4aa
    witness: 207b3233d3db531850e1fee90c6a7b26b8ce96d9a711ba6c8b6e6be170c1e8d1
    p0: eabb32229cff45b0
    p1: 8d2ef939f5a73f8f
    p2: 7ca1cfc7688f9544
    p3: c3b36af3179760f1
    p4: a2f8510ac9778362
    p5: 09d26e30d103a2ac
    p6: a252ff859ed4b63f
    p7: 18bdd534e1dbfbc2
  extensions/no-rope/smollm3-defaults:
    input: 598fde2c5d883553
    ids: 23 33 5 35 5
    embed: 6b1614e21e253828
    ln1: b141b507f737019f
    q_proj: 90a5e6fb0a9442fc
    k_proj: c2a26d3de04230cd
    v_proj: d67cf032a5fe151a
    q_rope: c93bef1ef2532724
    k_rope: cec2d76ab0d284d5
    scores: 105f9ce83d1369ef
    probs: 043a1f142913a0f4
    attn_out: 8d7297ef44c53e37
    o_proj: 65345b1f2cd99592
    resid_attn: e6f508f1adae403d
    ln2: d3a12e868cc3c44a
    gate_proj: 22dcf2d48d8d8a1a
    up_proj: 330d882c44c82ef7
    mlp_act: 6e3f66e46c758ba5
    down_proj: 725405284d023770
    resid_mlp: b2101d9d3a45bf89
    final_norm: abe5dd78d9f348ab
    logits: 3a6d51703ba7fe3b
    first_layer: embed=aa7446 ln1=e20157 q_proj=ae5d24 k_proj=d6b1ed v_proj=585991 q_rope=80e3b6 k_rope=6c6f9a scores=a97f52 probs=52f0b2 attn_out=7fb529 o_proj=3fcdab resid_attn=21822d ln2=9e6508 gate_proj=a8eaa5 up_proj=02300e mlp_act=2de2f7 down_proj=b4203f resid_mlp=b79c3c
    step_logits: c6b74f7a344b9c2b
    generated: 35 13 9 13
    argmax: 415b05e494d8c0e835fa7f1bcf1e6de3d3d908977ec4546b43d82accf750b9f4
    witness: f1026b4912b5cf3a5e476de34103a5018086142aea123ebe45568a93ed368447
    p0: 4308af23b310bf37
    p1: 95b12c80d76dc899
    p2: 3fe58b8f722ddec9
    p3: 4ea134092593fce2
    p4: a6b535847866d34c
    p5: c277ded75f80b0f6
    p6: e9baab5346fdf4c1
    p7: e2cb99c58a86ba4a
  extensions/post-norms/olmo2:
    input: 076febcbccebfe9a
    ids: 3 25 39 10 23
    embed: e943bcc25a9e06a0
    q_proj: 484524a0bfa2d856
    k_proj: 6e4eaa6b07e9a156
    v_proj: f7de5bff083f9089
    q_norm: 310bcab3ac9a497a
    k_norm: 20554240ab6f7dc9
    q_rope: 402f03eb7dac0308
    k_rope: fc316c2ae3e0ad58
    scores: dc84f5017bba9a96
    probs: 30d718e9606e5518
    attn_out: 4aa159142e261caa
    o_proj: d1def08733e039b4
    post_attn_norm: 025448d03ffbe926
    resid_attn: 7db5691833b29cd0
    gate_proj: 825b28c64dcb0831
    up_proj: ee6bc560940b01bf
    mlp_act: 246861d4c41d4871
    down_proj: a50ed07aff084089
    post_mlp_norm: 8fc1958cf143780e
    resid_mlp: bfa1b0e92c9d2fc4
    final_norm: 4c2331a61099865a
    logits: 8a1e7681965a3c7b
    first_layer: embed=ae6d64 q_proj=c2253f k_proj=5912fc v_proj=635c4f q_norm=9f40de k_norm=82b6be q_rope=199c82 k_rope=e037b7 scores=5c4886 probs=603140 attn_out=240a3c o_proj=170678 post_attn_norm=4ff590 resid_attn=9ff063 gate_proj=6152e9 up_proj=6065c5 mlp_act=825a2f down_proj=0d8b46 post_mlp_norm=d5bc24 resid_mlp=f3282b
    step_logits: ff1f9557ecb11bfb
    generated: 35 28 35 19
    argmax: 8d5ddd63b7c80ce1192f761b8d87cce0780fe8936051c0c4d0ab898873c1eb88
    witness: 5a2d75ac7d313c2ae6f7f34bb7992398b402ebde222f658ea3228b4a79065182
    p0: e961a2dd757da733
    p1: 31e34e4b13861cf5
    p2: 0d97902568e151f4
    p3: 38c5011d91be48b0
    p4: 3df9ab96d0adf406
    p5: 5bf06248cbdd26fd
    p6: b8023be316b60c41
    p7: 8179ba9ffe61b84d
  extensions/post-norms/olmo2-defaults:
    input: cb6c37ad398fe1e9
    ids: 15 38 17 37 26
    embed: f78187e9f7c07a42
    q_proj: aebaa21b1e007306
    k_proj: be23d2d1596c64e9
    v_proj: 6da6b922d9a41c4e
    q_norm: 99a58b09971d3115
    k_norm: 1fb6b1b20977aa6c
    q_rope: c157c12d8cd48b4f
    k_rope: 6add9beeef4f675f
    scores: bdfc9bbfdff10ebc
    probs: caf535fb72cde55f
    attn_out: 5335147af99453b4
    o_proj: 6762bc9e0a6ef229
    post_attn_norm: 113d1debfd276b37
    resid_attn: 87e463f3606f9121
    gate_proj: 7b08c1f52859e8da
    up_proj: d71dd9bb112fa710
    mlp_act: 19aea32b1ea6559e
    down_proj: 53f8f834d6f93a4a
    post_mlp_norm: 1d2ce58eed30738a
    resid_mlp: 98d12aea71903bf1
    final_norm: d6872863806acf2d
    logits: 89dacbc85c18830d
    first_layer: embed=7f5e59 q_proj=6d4a8f k_proj=abd223 v_proj=73ffcf q_norm=da2427 k_norm=38640b q_rope=7b8aa4 k_rope=40bff8 scores=02b133 probs=7b2d64 attn_out=1ae052 o_proj=5a2885 post_attn_norm=e0e148 resid_attn=0f1edc gate_proj=31db02 up_proj=db2688 mlp_act=cb82e5 down_proj=8829f6 post_mlp_norm=2b090c resid_mlp=4835df
    step_logits: e63cb00101237e88
    generated: 34 18 39 7
    argmax: 75fed246de34e06042caa785cfe794bb05966d58d1aad29c42cf28b480c2330a
    witness: 1b769b597979d9a795111fdc4052fba90b0e1f0e02a3ddd0b1212ebc4d06b6e5
    p0: ebf779b120c473f0
    p1: cc7051fe2e02a5f0
    p2: 0410ce9f41b8cdaa
    p3: c7365c0e5eade1f9
    p4: fbbb5925553f470a
    p5: 2fb7843e8ffdb5b9
    p6: 16fb8f7b8252cb63
    p7: a3e4d2865fc15b1f
  extensions/qk-norm/default-head:
    input: 53ca2fc480c4e9ba
    ids: 33 16 32 38 33
    embed: 84b44ceab2378c91
    ln1: 865d97fa8cbde2b1
    q_proj: 019fe5e33ba96a5a
    k_proj: 2e7773272eb15e20
    v_proj: c412039bcc4867c1
    q_norm: 52724b207f86700b
    k_norm: 97aa2ff723d35339
    q_rope: 3fda7e73e82f2a93
    k_rope: 4764c94f839354a4
    scores: c3c93237fda69c18
    probs: eb970dec7cd5786f
    attn_out: b9ab270bc7d2b31e
    o_proj: f328f66482690e51
    resid_attn: f4db5beb64030775
    ln2: 6fd81aba09d53030
    gate_proj: 2b624643a7c0d460
    up_proj: e7770229db6e262f
    mlp_act: 1f588eb71aa6a868
    down_proj: 126e47dd8e966848
    resid_mlp: 26d69a2ed1e8dd3b
    final_norm: 46b25c1540893adc
    logits: 5cc641fe79b54bca
    first_layer: embed=fdc2e8 ln1=2325d0 q_proj=a81af7 k_proj=e8911a v_proj=dfe533 q_norm=b91978 k_norm=e2b39f q_rope=7b2b3b k_rope=6e6494 scores=3fda9a probs=8e9548 attn_out=f59e4c o_proj=8ec493 resid_attn=cde489 ln2=3772f6 gate_proj=9f5828 up_proj=5eaf4d mlp_act=98583a down_proj=a929da resid_mlp=d14a33
    step_logits: 23ac9bcfe17ee9d2
    generated: 14 14 14 14
    argmax: 527d0d3dea81994dd865cc0912be86b666d14dd1d8ed22d8d5086cc64cffdb47
    witness: c00472743af106722ee9dad7f51a59180853544f6742b5603b77702782259ead
    p0: fca496dbc1ff97b2
    p1: 23223b7f9ac2890a
    p2: 013cbf116db580cd
    p3: ccde7f7e2f796176
    p4: 47fba1c02178648f
    p5: ebcfb32c8b7009b7
    p6: 7152824b8ab2c88a
    p7: 273b1df01e6181fe
  extensions/qk-norm/qwen3:
    input: af2287b178ccb7bc
    ids: 2 9 16 29 37
    embed: bd5fd290b0153304
    ln1: c28a44b8efcdef7d
    q_proj: d603410326bd1a3d
    k_proj: b4521752126cc8b9
    v_proj: 88b35a8631ed4e76
    q_norm: cee2392e4c802f18
    k_norm: 83cb90d6bfd083cd
    q_rope: c4feea05552703fe
    k_rope: 6a1b3cbb2a2c9710
    scores: 110a470270411ed5
    probs: d7befb6a077afc5f
    attn_out: 122ada5447e95dee
    o_proj: cf40a165a1e385b4
    resid_attn: 56b427b5f7d900fe
    ln2: e4c50800bc3d9572
    gate_proj: 554986ec3cc100fa
    up_proj: b18198a32ffcd8ab
    mlp_act: c633884a0197b2ab
    down_proj: 92936d9df0d7efba
    resid_mlp: 1d2b93d1ecf39c73
    final_norm: 3ad6fb30d34c831d
    logits: f42896b31235f181
    first_layer: embed=ffd044 ln1=f5ca87 q_proj=11aacc k_proj=14b998 v_proj=0b4281 q_norm=3ecc7c k_norm=bafeb4 q_rope=0dd145 k_rope=2338d7 scores=1488ae probs=16ae87 attn_out=1983da o_proj=509512 resid_attn=7d9a58 ln2=2f0cb0 gate_proj=fa9b62 up_proj=c9c2bb mlp_act=77a4e7 down_proj=9f16b0 resid_mlp=961d5d
    step_logits: f40e7a7065c94ae4
    generated: 14 14 39 27
    argmax: e97ca612cf48daa445976337cb4f963d4e729f48a7c5190ae2427a010f885183
    witness: cfb03eb6c3fd74039a99d2d868457ec5764537c43d331dcf30cd77077a2b8c58
    p0: f12ad6b2a0d4c504
    p1: 08731176de3ed9c7
    p2: 0d18704b65daf34f
    p3: 1e1a6d9404960122
    p4: f3c1380692e2de5f
    p5: f0cf22411d397604
    p6: 052922eaafdc78af
    p7: 5654bf83e738f203
  extensions/sample/all-minus-infinity:
    input: 9da3931d954dc065
    out_sha256: 2028209c1b216060278f1a0fc76f4da4f3cac38af6687fc4d1d701a18539e11f
  extensions/sample/large-seed:
    input: 1efb410702ca7e51
    out_sha256: 2752b77e9c52a8dc445646a4d83c1ee86853c7d6a9c6ac232aa20f2c55c7a884
  extensions/sample/no-weight:
    input: d8ffdd6c7dc0f7dc
    out_sha256: 5341e6b2646979a70e57653007a1f310169421ec9bdd9f1a5648f75ade005af1
  extensions/sample/one-token:
    input: 7b0220506ad822b2
    out_sha256: 5341e6b2646979a70e57653007a1f310169421ec9bdd9f1a5648f75ade005af1
  extensions/sample/plus-infinity:
    input: 058188e4b1cce870
    out_sha256: b30b5b345cbe84711efd8f321aad5415c174d1de46dbc298069534ecd8ad8b1a
  extensions/sample/t0.3-k0-p0.5:
    input: 8687ef1d21af0c6c
    out_sha256: 6c29eeebf836cd064ce2d6d5c942d273fac60c3b215748dbdb26d58a3aa83119
  extensions/sample/t0.3-k0-p0.95:
    input: a5f2ff3058a4bbfc
    out_sha256: 2c54912f4d39eeadbaca5e979bdb6c1799e9301deea9c4692ea9e331aab7e732
  extensions/sample/t0.3-k0-p1.0:
    input: ab125e152d439a02
    out_sha256: a7c3c515a3170fb66ac4206185ee873b2e33c3e49ac83c3c8f9ff0554148cceb
  extensions/sample/t0.3-k1-p0.5:
    input: f76a2b843be287bc
    out_sha256: 67042dfda5683aead81b6055d19c4dba238341f9dd82f49c0e7cc0c19c5f10d1
  extensions/sample/t0.3-k1-p0.95:
    input: 670119ee49f7c995
    out_sha256: af8be14e852acbf635f83b0fd1a46604ca407e8a00e1c8926e6f7b00e4fcaeca
  extensions/sample/t0.3-k1-p1.0:
    input: d96a9293dad695f2
    out_sha256: ceb46ce6d54d69d3dcc5c31f999ccf67ece2f9bb359b075643f32792c8244b8b
  extensions/sample/t0.3-k100-p0.5:
    input: 6806255ded21a12b
    out_sha256: 0aa6292e4e95f917201ba407318c57d2a381ddf8a5590b57d7b0c5d71b629e93
  extensions/sample/t0.3-k100-p0.95:
    input: 6044eaa741f2d618
    out_sha256: 4624e1e0d9ee2fc32c12d0b0b03dfe73f6282fe4e135934ac4a451863f407e0b
  extensions/sample/t0.3-k100-p1.0:
    input: 11d6339e5a25e996
    out_sha256: 366a44e79d5f80060438e65b307c4f6e64e221c7b88f82110b1dc2f58dad1375
  extensions/sample/t0.3-k7-p0.5:
    input: 9dd6b805d585984b
    out_sha256: 62455ae19f60029d8596186dcaf0ff62662a6556deaa80613c73a85b5d642967
  extensions/sample/t0.3-k7-p0.95:
    input: 49981ad93aedff13
    out_sha256: 4b77773f9753914fc377b7694be5e53841303eed099a5845f2d1aed0ad0c087e
  extensions/sample/t0.3-k7-p1.0:
    input: b9e6e388fe3d38d9
    out_sha256: a7e855f58dd2e86ceedfc5efa2dcda973aa9b6a6d7cfd7f322c9abc31bc3695b
  extensions/sample/t1.0-k0-p0.5:
    input: db10c9c978cc0c8b
    out_sha256: d63839239e12f34e79ad74fb7cff4bfd4c8c9fad34759cea7eb9381e10fe755c
  extensions/sample/t1.0-k0-p0.95:
    input: de4b61e64903964e
    out_sha256: 875256f598ff20262be26ed7017750974587ae4efacea64520dbb4941cdf885a
  extensions/sample/t1.0-k0-p1.0:
    input: 320acdb779ac13cb
    out_sha256: a6b81a3e84530acae6df5823fb2d74774849c2e9926c5f6997dd255511e09e3b
  extensions/sample/t1.0-k1-p0.5:
    input: c2874aa6c03eaf78
    out_sha256: e7444db061e48ae58d7fcf3ef74c6ffff369c8761dde2f75ded23611a11b4461
  extensions/sample/t1.0-k1-p0.95:
    input: ebbd4aa523f7fbf4
    out_sha256: d370414ce391b5e998b67ab86c6a7d129828622b6102841781e0be3be3d4fd0e
  extensions/sample/t1.0-k1-p1.0:
    input: 3655284eba3fda34
    out_sha256: 099e0583517c4b1d6e3da635a8fb9abe6bb84726e757a28e3b2bb8659514bda2
  extensions/sample/t1.0-k100-p0.5:
    input: 3d7941815b44ab51
    out_sha256: f29fad17c9db4b2d7be9048f0a397927d2b813f2afb7b0b675f6986e728f11ba
  extensions/sample/t1.0-k100-p0.95:
    input: bd228830f5bf1e2e
    out_sha256: 9c853a5b5994ffc0ee45b738375bdd60db8ecd65b61b79bd7dd8e141a8434567
  extensions/sample/t1.0-k100-p1.0:
    input: 055f431f6abace55
    out_sha256: 9143497fcbd291b0f4beb3258454a99a0e11cde4777fb71fd0ccedd2e4802492
  extensions/sample/t1.0-k7-p0.5:
    input: 73cb5e7e7111ad6a
    out_sha256: 16c0ea2b5fce89100794d608528bfe5779d17f92a9b5c57112ce176d9fca01bf
  extensions/sample/t1.0-k7-p0.95:
    input: 96c259fb885406d1
    out_sha256: 5a133a47b4620053545e9f9e8999f23a00076ef3713e342131977d2b2a952961
  extensions/sample/t1.0-k7-p1.0:
    input: a3a1f8c1b148fc64
    out_sha256: 79a337cbd18443084f62f1154dfb9a39adf2b50d4616579859fa77efe40f443f
  extensions/sample/t2.5-k0-p0.5:
    input: 62f47eb418dedcb9
    out_sha256: 817c176a06eebf8a735b04e674dd4309f2d5403dc94371b44c7aba837a8a8862
  extensions/sample/t2.5-k0-p0.95:
    input: cb38755ec6c99a9a
    out_sha256: 06bde27cc8818e40ac1d3679ec2dd5e5e826c62b04d58a8eb2d2ee1df35489e8
  extensions/sample/t2.5-k0-p1.0:
    input: 21227bf815b213fb
    out_sha256: b342c44e2ecee9435e5fdb5b55b3e9260f4017a3d96fd6029fb65dab1c86441f
  extensions/sample/t2.5-k1-p0.5:
    input: ca5dddb65352c761
    out_sha256: 3d7226e1e3399b51061165e29392fadf84e94112e01c6cecdab0d20965e701a8
  extensions/sample/t2.5-k1-p0.95:
    input: b2c73b8ebec0043a
    out_sha256: b7684dd5627d596427fca86a09ce93237ff0f18148c6a65be17966f7095c31c7
  extensions/sample/t2.5-k1-p1.0:
    input: a8f2259570ed9ab3
    out_sha256: 3017f2c0bc5f95e33e0888170d1c5b0ec2ee2fbef980cf1e5641dc50113d61a3
  extensions/sample/t2.5-k100-p0.5:
    input: 244b456fb91ddd3c
    out_sha256: 3f5cd28193645bcba9789afadae3ae5c71b724347173d1967dd847db12ef58a4
  extensions/sample/t2.5-k100-p0.95:
    input: 1c955819743be1d5
    out_sha256: 8d708a84cf85febbd4e7f95a9c3a0abaa53c4f146bf1b7be147cb6a419a7748b
  extensions/sample/t2.5-k100-p1.0:
    input: 54e2653cbaf89ad4
    out_sha256: c69782547fd068668368424e32a870e589665161f77d6f395d8317d6cb6d4f0e
  extensions/sample/t2.5-k7-p0.5:
    input: cfabecc3e60ccdfe
    out_sha256: 7b9d593fffe1670aff2ca09010cbf0ceedafdc17d8c441dd06ff4c6b64507fee
  extensions/sample/t2.5-k7-p0.95:
    input: fc0bdc3691052209
    out_sha256: e01bd07464d5be0d38dd77a3413581d305c4e78f729ed61390b9f2ad87f7ebd0
  extensions/sample/t2.5-k7-p1.0:
    input: 0cb02030396dc0f8
    out_sha256: ce8ef67f7cbb9ff1a46c8f72c018a847b847e24000ff866093ac1a957593593c
  extensions/sample/ties:
    input: 81d8f4b1a48caacb
    out_sha256: 2028209c1b216060278f1a0fc76f4da4f3cac38af6687fc4d1d701a18539e11f
  extensions/sample/ties-at-the-edge:
    input: a0f4f52720bf982c
    out_sha256: 922c44e6d427a646bf19e62a15af4358cd0bfa6c3c75785aafce18951fe31e58
  extensions/sample/zeros:
    input: cae36fd9891ba706
    out_sha256: 2028209c1b216060278f1a0fc76f4da4f3cac38af6687fc4d1d701a18539e11f
  extensions/sampled-decode:
    input: e964f3f597a115a6
    ids: 46 3 29
    embed: a001cc0b7be05bb0
    ln1: 7f6adb24426cdbff
    q_proj: 7e75a6f34fd374ec
    k_proj: 282f01a795a330ba
    v_proj: c6117fc4cf721839
    q_rope: f88d23fc777752ad
    k_rope: e7175c96dc050ac0
    scores: a53e3c8da29e4228
    probs: b94bdcea298bf1b3
    attn_out: c5d72ac9f2ac94e7
    o_proj: 16e76658359f5d71
    resid_attn: 4fb6f937e7d13e11
    ln2: 72e53d2ab05f6f8e
    gate_proj: ed990a1f9beba8c8
    up_proj: ca33de877be8def5
    mlp_act: 2c3b5ccd40b8c180
    down_proj: 362f96efe39dcd44
    resid_mlp: 650c24c0f11c61d2
    final_norm: e517095e1c909ddd
    logits: 6a1d31323d950d01
    first_layer: embed=f18001 ln1=45cc60 q_proj=84b13f k_proj=6b5696 v_proj=cb8808 q_rope=dfd06c k_rope=485130 scores=fe0f8e probs=819c10 attn_out=3b828e o_proj=1f1800 resid_attn=fe12d5 ln2=32afcb gate_proj=70983b up_proj=57e3df mlp_act=82c135 down_proj=39c2bd resid_mlp=cec06a
    step_logits: d8091dc6b8db2ba8
    generated: 56 5 20 23 51 18 61 63 22 37 0 22
    argmax: 19af580952d2f643996412e6cb34236d95a844818f52d2d8f2bbc9bcf98d2d69
    witness: 57e05890a97aa1a14e7515cc56dd08769555c69efac190407f7422eab234a6ee
    p0: cd5bfd451d9286f5
    p1: 83b321c5563aff99
    p2: c7bffe0d165a0b42
    p3: 2f3bda12c7742189
    p4: e607c0338b7a7425
    p5: b87fcb930b7e70a7
    p6: f60bde1293266f69
    p7: b867d774dbe2f8cb
    p8: 9c0fbe4edb0cadec
    p9: 2c4d75b6448d6c0a
    p10: bd664a16b067cb93
    p11: 648b43cee6b4714b
    p12: 4979cf0f2dc3089a
    p13: 4c71582d78e3a790
  extensions/scaling/llama3:
    input: e152dca16eafd814
    ids: 6 18 14 32 39 32 0 37 18 18 27 37 4 1 9 12 35 24 19 1
    embed: 306d365b3991931e
    ln1: 3a1307cec6354253
    q_proj: 315b034a366c4f20
    k_proj: 14fcffe9faa46bf5
    v_proj: fc7cedf592f14c57
    q_rope: 920f933404bc4bce
    k_rope: 64dd76eedb826bb4
    scores: 699eeb1cfdc7674f
    probs: ffc1d96952b30bb0
    attn_out: 0a1142897ff2a45c
    o_proj: 50d7cfebb6e85312
    resid_attn: 7b967aff2be16712
    ln2: 44e3e47200fcc9d4
    gate_proj: b3e02d6001c3b82f
    up_proj: 13308fd2fb6cc7fd
    mlp_act: ffaa08e27b89b588
    down_proj: 05f32420d67ae36f
    resid_mlp: 1718b03319554eb7
    final_norm: b3c593e6b35fb4b9
    logits: a811bb89cdc36f24
    first_layer: embed=247fed ln1=d43441 q_proj=2b2728 k_proj=948b93 v_proj=d084f8 q_rope=728bc9 k_rope=f73650 scores=548dbd probs=02438e attn_out=8e18e2 o_proj=4bfba7 resid_attn=c1e488 ln2=44b1cc gate_proj=e7a3bb up_proj=13db03 mlp_act=bf9e9a down_proj=306b20 resid_mlp=0d3f68
    step_logits: 4b17d681a1e0c861
    generated: 34 30 34 30
    argmax: b4942811c6b6e586f2c732a69a482f3502a45813e83ad9ab3ae857104111ff5e
    witness: df35f3ed3b43e66a68d1530565a4ebf1f478af9ce546f9f80d842a21dbe4af34
    p0: a27a2e8d114ef685
    p1: 6f932e9b7e02af7a
    p2: 51b9e7241013649e
    p3: 6d79538b29a1d5a2
    p4: 95aa7c42d8d575a8
    p5: 4147257fbf6d9c77
    p6: cacef359403292ac
    p7: e3878a2ed82ca10c
    p8: eb986d127760da21
    p9: ceeb80291c5e2ccc
    p10: 9029d0d19c5702c1
    p11: 1bf81f779b58f26e
    p12: ec0838e6b0b53890
    p13: 8cd303b08ea2172f
    p14: 06a15ef6dae668ec
    p15: 4df3efd225db839a
    p16: da855e5fced0b5b8
    p17: 1edfb598c0e56c2d
    p18: 803fa091ade1d5f8
    p19: b3e36962b7b2786f
    p20: fb3db57c3699fda7
    p21: e76cc415a9af0f6a
    p22: 5972d5e2b0386ae0
  extensions/scaling/llama3-nested:
    input: f2274594e8688491
    ids: 0 37 0 0 39 24 17 15 21 19 11 35 31 5 13 23 20 9 16 39
    embed: d112aa7d74278dbe
    ln1: 1338dec6bc312dc2
    q_proj: 1d2824f5bfc8c76b
    k_proj: 249d3dca55821b8c
    v_proj: e955c9f452bc70f9
    q_rope: f1bde9d2492ff7ac
    k_rope: 42c1f1223efa70e3
    scores: cf100d2a6998e211
    probs: b6bf1de3125a823e
    attn_out: 9fcdd0023f4ef444
    o_proj: ab2ca4d12dc7d300
    resid_attn: ff345ac569c025b3
    ln2: 6a92b25593d4c24b
    gate_proj: e1aa8de1b7b3aac9
    up_proj: d1885e478bdf7589
    mlp_act: e6f9b261245cd06f
    down_proj: 95fa55de91f2f4ca
    resid_mlp: e888a1cfd3523baa
    final_norm: 47c5decd16424fc9
    logits: fdd683efe3419908
    first_layer: embed=a0d82e ln1=ea3340 q_proj=b8f609 k_proj=35f334 v_proj=f430e8 q_rope=4b3ca0 k_rope=bd4634 scores=d016d6 probs=d78967 attn_out=fbdb5e o_proj=90326a resid_attn=fe2687 ln2=1fe318 gate_proj=4ef79f up_proj=6097b7 mlp_act=6245a1 down_proj=da532f resid_mlp=4876f4
    step_logits: e04d7d189750ea35
    generated: 15 2 11 2
    argmax: e45d15867d571aadcc39be99ba15b4955fab450b0ffe18835a18692038c2381c
    witness: 5d53ae03cfd7511c81610224b26f2020f6816bd258e920d5ec90b5fbe261c5d5
    p0: 517e085090e241d5
    p1: cfad897019cb5466
    p2: 9d87b6ed0c2b9c8e
    p3: 1ad44d0bd1e7c1e0
    p4: f217bcd37e29f46a
    p5: 2d5abf7241a439a9
    p6: e8f97b3f55293699
    p7: 3e0d1867c7cb731e
    p8: 1e37b16b1b783149
    p9: a2f6fc829b4b9184
    p10: 39caeee0c7027fff
    p11: 955b7224e62aeb9a
    p12: a3154b7d11e3d270
    p13: f4a6b870d3841cb2
    p14: 58d35c8455dd8610
    p15: 4f47968cc54b4ea6
    p16: 052d9bbb1fec8ae5
    p17: 7e8215562954a970
    p18: eab04d707b1445dd
    p19: 3143b717b52f80e3
    p20: baaeb2daded354af
    p21: 93f79653170f58f9
    p22: 9e67e0c1faeb710f
  extensions/shards:
    input: 0292c42608ace126
    ids: 32 5 37 9 8
    embed: 93c52f559d114d60
    ln1: ba9c942a1142a53d
    q_proj: 86ab2b0ccc18b60b
    k_proj: 20906c7dc4f4f42a
    v_proj: 66d679d6393d7fec
    q_rope: 12cd6086d5c4a0c6
    k_rope: 887184a2a315f1d2
    scores: cbc33a4867cb5aa0
    probs: 7bf1ed3177f3485c
    attn_out: 2799ece34ee3a97f
    o_proj: c7fc965c3caef68e
    resid_attn: fc02b7e472fa6617
    ln2: 99b6f3262a4a3769
    gate_proj: 77fd13a2f5739351
    up_proj: 20f1ef3f3579b282
    mlp_act: ffe865b6089eb470
    down_proj: eff0ae110acf0345
    resid_mlp: c0adbdc9905a0053
    final_norm: 9681c9cf354cf4f1
    logits: 0e462c2d76b96cc7
    first_layer: embed=f33157 ln1=c9f72f q_proj=166575 k_proj=93247e v_proj=153030 q_rope=02999c k_rope=f6bfc9 scores=bcab09 probs=ac3844 attn_out=ec9bc0 o_proj=627667 resid_attn=f0748b ln2=0d9d84 gate_proj=c73a64 up_proj=6d42ee mlp_act=ba3204 down_proj=50d401 resid_mlp=faf367
    step_logits: d7a3a3e7bb011d4b
    generated: 24 1 1 1
    argmax: 561c4c9d29e0aa8d9edaad0be35cae079e5b93881e59d8e1f8183945575bd7ef
    witness: a2df08904e98741dd9273c7afd01f0791279038431a3fad0ef8ceab9d7a5970e
    p0: bdd026d1279cc686
    p1: 3946090fd35e4b6f
    p2: 63257583188c172d
    p3: 380948f894faf5cf
    p4: 44cef80af6fae8eb
    p5: 964387c24a3b0dce
    p6: 6034ace9d3569831
    p7: e897ef54047dab2d
  extensions/stop/at-once:
    input: b4d733b828590ce5
    ids: 3 0
    embed: bdf2cbef811c7db1
    ln1: 3043870b6e4a5e74
    q_proj: 5e6f0a11021c58b5
    k_proj: 515afce5460e4083
    v_proj: b79fe22c471674cd
    q_rope: 0575f95750fc7d06
    k_rope: c5f240fb5f18cdaf
    scores: c273883f62aea640
    probs: 511f5cd1752114d8
    attn_out: c0f3e3d682d4c3e4
    o_proj: babd7d6ceec61efe
    resid_attn: 1df049a87c1331e8
    ln2: f8e8fd72f228e24d
    gate_proj: e8993c0efd391ad6
    up_proj: dbc463ae767d7ec7
    mlp_act: 092a958262a58636
    down_proj: 18db59d08926dd95
    resid_mlp: 8e6308936700563d
    final_norm: f388a44c3a4a7c15
    logits: 34ecabbbe4829a49
    first_layer: embed=bdf2cb ln1=304387 q_proj=5e6f0a k_proj=515afc v_proj=b79fe2 q_rope=0575f9 k_rope=c5f240 scores=c27388 probs=511f5c attn_out=c0f3e3 o_proj=babd7d resid_attn=1df049 ln2=f8e8fd gate_proj=e8993c up_proj=dbc463 mlp_act=092a95 down_proj=18db59 resid_mlp=8e6308
    step_logits: 4be7570e8f70eb09
    generated: '0'
    argmax: 82f63b935a385c7a6e1176aec3307db0df131cd469b491b666e01d47d91a02d1
    witness: 0c2d677e5e05744290db5f3b4117c8a3488c121086fb3a0483d867547b08eb35
    p0: bb72b6dbf8eef587
    p1: 1ca2385ffa060027
  extensions/stop/by-a-later-entry:
    input: d5fc2339bfe4b1af
    ids: 3 0
    embed: bdf2cbef811c7db1
    ln1: 3043870b6e4a5e74
    q_proj: 5e6f0a11021c58b5
    k_proj: 515afce5460e4083
    v_proj: b79fe22c471674cd
    q_rope: 0575f95750fc7d06
    k_rope: c5f240fb5f18cdaf
    scores: c273883f62aea640
    probs: 511f5cd1752114d8
    attn_out: c0f3e3d682d4c3e4
    o_proj: babd7d6ceec61efe
    resid_attn: 1df049a87c1331e8
    ln2: f8e8fd72f228e24d
    gate_proj: e8993c0efd391ad6
    up_proj: dbc463ae767d7ec7
    mlp_act: 092a958262a58636
    down_proj: 18db59d08926dd95
    resid_mlp: 8e6308936700563d
    final_norm: f388a44c3a4a7c15
    logits: 34ecabbbe4829a49
    first_layer: embed=bdf2cb ln1=304387 q_proj=5e6f0a k_proj=515afc v_proj=b79fe2 q_rope=0575f9 k_rope=c5f240 scores=c27388 probs=511f5c attn_out=c0f3e3 o_proj=babd7d resid_attn=1df049 ln2=f8e8fd gate_proj=e8993c up_proj=dbc463 mlp_act=092a95 down_proj=18db59 resid_mlp=8e6308
    step_logits: 4be7570e8f70eb09
    generated: '0'
    argmax: 82f63b935a385c7a6e1176aec3307db0df131cd469b491b666e01d47d91a02d1
    witness: b24766c75b9f9c979525b3ad9e49bb06e5df1a63706f0486976252ca64695161
    p0: bb72b6dbf8eef587
    p1: 1ca2385ffa060027
  extensions/stop/never:
    input: 79f28008e1b11672
    ids: 3 0
    embed: d3fa22c3e0d54881
    ln1: 9909094fcbf96abb
    q_proj: 735e5de3c2aa1c33
    k_proj: 7f60272a0802781b
    v_proj: 6810d8c630f1e63a
    q_rope: 8eec5888d259b012
    k_rope: a76130ed59148cae
    scores: cca680bc30fd4ed5
    probs: 1de8f185b3a39779
    attn_out: d413c77714054f76
    o_proj: 112ebebca1fadbb7
    resid_attn: 93dab3827a75ac39
    ln2: d24932f13d9c5d55
    gate_proj: f4092b412b661bba
    up_proj: c415f01f516d5877
    mlp_act: ca54f9719dc87964
    down_proj: 181257ff164f598b
    resid_mlp: ea01302c9c0839ba
    final_norm: 7745d133fe7d9315
    logits: fac21ba51e7ee666
    first_layer: embed=bdf2cb ln1=304387 q_proj=5e6f0a k_proj=515afc v_proj=b79fe2 q_rope=0575f9 k_rope=c5f240 scores=c27388 probs=511f5c attn_out=c0f3e3 o_proj=babd7d resid_attn=1df049 ln2=f8e8fd gate_proj=e8993c up_proj=dbc463 mlp_act=092a95 down_proj=18db59 resid_mlp=8e6308
    step_logits: e03fe8a1f87e5b93
    generated: 0 0 0 0
    argmax: 59a6c3af3a6e8617e6c2d6ea144678e03a1c8a2f8ffd5c21ac372b4ce42211b5
    witness: 84df66c37514a2aa989ccd2e60df8a05dfce416af92abc4dc8100e2fe1fccff1
    p0: bb72b6dbf8eef587
    p1: 1ca2385ffa060027
    p2: 7faf8df67e202d69
    p3: 90614dc786a478a3
    p4: 32335760883ffb82
  extensions/types/f16:
    input: 64993d6795fc4cae
    ids: 8 23 14 30 12
    embed: e8cc8e8fcc0801c0
    ln1: 7b27e632bbafc57e
    q_proj: 10adc773ed2569ff
    k_proj: 93e6f8b8f90fca24
    v_proj: 33b56c198e0ccbf1
    q_rope: 54a3f634f31ff94d
    k_rope: 5f79b6078fd7e3a5
    scores: bf7e3e0b70828c05
    probs: f8a6eae1f62f6684
    attn_out: 79ade7070b1d1630
    o_proj: 469f5136318fafa8
    resid_attn: 92592535db502703
    ln2: 3a1f87c4a08f873b
    gate_proj: a29093505c740011
    up_proj: 1eb0292761f3604a
    mlp_act: 9a0729713493deae
    down_proj: cd518be3cce05ec8
    resid_mlp: f28f6ab035006064
    final_norm: cc88956b08bc5beb
    logits: e430f999b56bd794
    first_layer: embed=5d2ccf ln1=9c5800 q_proj=f982db k_proj=33c592 v_proj=798d66 q_rope=6d12ed k_rope=e4a997 scores=1a0b09 probs=9effb1 attn_out=620bfe o_proj=c8524a resid_attn=dc9f76 ln2=774f0b gate_proj=e08aa9 up_proj=813c7c mlp_act=499567 down_proj=93ce6e resid_mlp=781aae
    step_logits: eb0dd408be947e6f
    generated: 9 25 37 21
    argmax: 5dc8f1feb332bb0cdeb79b467ca8790a3da7252341001d0f138c3f9791205750
    witness: b8ebf4402d3123cf52a1e6a60e84054fd43812503bca09c2d17cb3d1e05bdbfc
    p0: 6e86d60524bf8655
    p1: 829cff156ed69a1f
    p2: a0a777da6a3e00bf
    p3: 17b85acfc274fc5c
    p4: 14f65941a812540a
    p5: e4c1af3b9d8abacb
    p6: d29491b5b6c75959
    p7: 59c04f7594e9c7dc
  extensions/types/f32:
    input: 6075d69bb6a2d3e9
    ids: 22 6 18 29 33
    embed: 5588fdbf9db004a1
    ln1: 88d6299062ab7e8e
    q_proj: 7479f9291f2ae4a8
    k_proj: a1b70fe2c1c05400
    v_proj: 34cdeab65fc7b11f
    q_rope: 7afb2b687959b0cb
    k_rope: 604aad8ba8935894
    scores: 3d93f4651d43bbad
    probs: f205714cdf5d617d
    attn_out: 1afcec9be22b13d7
    o_proj: 334fd98dfc871bab
    resid_attn: 3e551ffb36d6ed25
    ln2: f111b7147a4b560f
    gate_proj: 7e5da384db6794c1
    up_proj: dc81155c0d0e0af5
    mlp_act: c617fa03a925cdfc
    down_proj: 94e344db75bcc4fd
    resid_mlp: 5b26ef3de3594221
    final_norm: d79ac2faf77d3733
    logits: b58dafd30e72321e
    first_layer: embed=9771e8 ln1=3cbf9e q_proj=2db961 k_proj=ae4305 v_proj=2afbbd q_rope=3b77e0 k_rope=e34976 scores=e69671 probs=271ebf attn_out=cff7fc o_proj=630935 resid_attn=fd27e8 ln2=687e6e gate_proj=bf7c2f up_proj=7617d4 mlp_act=e9c281 down_proj=404249 resid_mlp=5314be
    step_logits: 5eb679c955af278e
    generated: 27 1 14 11
    argmax: 927c7b97598ebfc4e81bee3bf6a763ed3efdaefdb5864fba573cacbe0bcf85d9
    witness: 8234a4a86a782dc340bd72e967636aa1a5e6c02af55f2788660f0872a31fa765
    p0: 3326535329aa11a7
    p1: 75bb96328b709a2c
    p2: 93a47abd4cb47776
    p3: 159e6c35532f9da9
    p4: d944aaa379696f67
    p5: 0fdfa97a95e9800f
    p6: 1b6f5eff44013012
    p7: 052c7924117b26d4
  extensions/types/mixed-types:
    input: 429ec85953d836a5
    ids: 39 37 20 14 16
    embed: 275c4b157f2391d3
    ln1: f95f227c0b2b089e
    q_proj: d9633f55f9f24c03
    k_proj: 9b72eb0545a9ff78
    v_proj: 1b7fadde005ce94d
    q_rope: 3dcf82d2e5a73985
    k_rope: 0c581c19c129c09f
    scores: 3a95d5a8e42c1b76
    probs: 1020a0c0cd53e943
    attn_out: cce431324152ed0e
    o_proj: 9b902b9e274ab096
    resid_attn: 5df4d2ddb2864381
    ln2: e6ade1b3b362b742
    gate_proj: cbfd17722367dc22
    up_proj: 869bcb1a1a727bcd
    mlp_act: eba40351e258e0b3
    down_proj: d762f5bf8560ea5d
    resid_mlp: 127939498e98a4f4
    final_norm: 5ea29f148b70b264
    logits: fc6d324f89953f35
    first_layer: embed=8932a9 ln1=8bd516 q_proj=e30cfc k_proj=29c684 v_proj=cf6eed q_rope=ed0f6e k_rope=80fc6d scores=fd36bf probs=617808 attn_out=e595b3 o_proj=8cf935 resid_attn=b7f0d0 ln2=36ac34 gate_proj=1eef7e up_proj=a9b618 mlp_act=0f52c3 down_proj=ffbbb8 resid_mlp=86ae4c
    step_logits: 87b8115e926bb9a9
    generated: 10 36 36 36
    argmax: b5eef6b49506e9e1919bb99079c9f8e16af619475403f907c6796525637bcb29
    witness: 3ae17df6f5dcdadec024c19483d0438db8a92cf6c549d366679626b01d1fe823
    p0: 94d46bdbfaab801a
    p1: 99dbb885869b4a76
    p2: 720523aa929c7341
    p3: 1158018d3f027fe6
    p4: 100da63d70f753fd
    p5: c5d56bca5abd8a04
    p6: 145c37196f9a0629
    p7: 4d0202c7315148f5
  extensions/window/listed-windows:
    input: 3596aa1efa55ba05
    ids: 20 25 35 12 16 4 4 19 36 24 32 11 14 39 16 32 12 21 21 0 31 7 1 11 37 35 3 29 12 4 25 31 10 28 28 3
    embed: b2ecc427b6b6a986
    ln1: 48c48addfd3319b3
    q_proj: 82175d55e9876c3f
    k_proj: 7f53482a573cf85e
    v_proj: c7b16901c279eea6
    q_rope: d4c74ebfc27ca4e2
    k_rope: 5c00437f16b2bba1
    scores: 9e1547692e69bb86
    probs: 337c6a3dca6dded5
    attn_out: 7a6f686f193bae0e
    o_proj: cb6cb8609e1d4019
    resid_attn: 0ce7e7aaa47c65b3
    ln2: d8ce58f30b025791
    gate_proj: e9cb1a5c6d7137a1
    up_proj: 1bf2f6ce714b57e2
    mlp_act: 01f78af384241f07
    down_proj: f7c495f39ec70529
    resid_mlp: 7c73f41b2061510c
    final_norm: 0e4b26d49ee54779
    logits: f9a4ebd83c7c7f0e
    first_layer: embed=b4310c ln1=dcd979 q_proj=f20f30 k_proj=821a95 v_proj=2d1e42 q_rope=84cb31 k_rope=9c6f7c scores=c51e3c probs=653e44 attn_out=756d9f o_proj=e75c92 resid_attn=4a26dd ln2=3eb406 gate_proj=da419f up_proj=794020 mlp_act=a75e87 down_proj=6112b3 resid_mlp=9be3ff
    step_logits: 9a61a1a29be4e27c
    generated: 28 34 20 39 34
    argmax: 2020a03edd45f6760cea530610e122154b7bd311c99a911321d6328e0469029c
    witness: 184da8e4df6c89cebc09c08b1813a961598f8ff9897f36da3e2ef4c735f5a595
    p0: e2e5ec26db6dd489
    p1: 090f8e0469cf2313
    p2: b4fc547a82813694
    p3: a551e86feb6f2faf
    p4: 5d82bb27d200e6b2
    p5: 86bcc23d038b357b
    p6: 8f9b294b91ad1ea0
    p7: 4f4eef50fa68322c
    p8: fe4dc214eacea049
    p9: 90508e523101a42d
    p10: befc660b2f45ba96
    p11: 0239823fa87944e7
    p12: ae2267a6b255ffe0
    p13: 6ee2f1fa1b4e5b8e
    p14: eab529463e5f73cb
    p15: 7519549798464aa7
    p16: 7ec23c6d850f72c2
    p17: ef0ab43bc3d93f55
    p18: 1d03f870ef26ccd6
    p19: c8295609e91d5b73
    p20: 7414f06ba3249480
    p21: 0de141c8f3c50951
    p22: 7a90fad452c36877
    p23: 12209b7f4e9ab965
    p24: 39f9c117aad1d161
    p25: c7abe07952f3d493
    p26: 77afc77b511afb37
    p27: f89c1ec3ca44c3e5
    p28: bb3ca18a90c83707
    p29: b408a793c9dc5eec
    p30: b75488852fc56aff
    p31: 698612bf140fd3ac
    p32: bb0a898ea2a57e24
    p33: 8067ce28a12fa361
    p34: d6f5dea451b24494
    p35: 7da1de8a11cea709
    p36: 3440b6b222180451
    p37: e67e053418d1860d
    p38: fb452e47e324adf6
    p39: ba439c35361f05cb
  extensions/window/upper-windows:
    input: 059a9d74a615dd86
    ids: 26 22 19 36 8 32 20 36 33 31 15 13 15 8 21 37 4 35 8 6 28 39 19 36 27 12 6 10 39 7 1 8 4 9 37 2
    embed: 7d8247c8c6756b4e
    ln1: 06ef1c3b6285ebfa
    q_proj: 33087d3a62922e62
    k_proj: fbcb52fdcaefed62
    v_proj: 979c5ee25c2578aa
    q_rope: 57bdc0c333b068fd
    k_rope: 338db6588c09e25e
    scores: 5ca68723a2d980e2
    probs: c91cf65c710fb7cd
    attn_out: 74f640b72da7ad03
    o_proj: d5228915ea791dae
    resid_attn: 8ccd751c9142594c
    ln2: 66f92a179ac83103
    gate_proj: cb7e805071521e3f
    up_proj: 9c5acf1211f74fd6
    mlp_act: e90472137eea2a23
    down_proj: abe8bc4cad0523d2
    resid_mlp: e3736b19784cd207
    final_norm: bf368318474111d8
    logits: 4cc8d96e82978567
    first_layer: embed=d13d1f ln1=7ae1af q_proj=df48bd k_proj=6a5fad v_proj=464f40 q_rope=101022 k_rope=80f053 scores=895a18 probs=760402 attn_out=a1573f o_proj=1253ec resid_attn=39d98c ln2=231294 gate_proj=a0cbf3 up_proj=928ae3 mlp_act=cd6462 down_proj=d1cd50 resid_mlp=b7bba2
    step_logits: 236f6022d33d955a
    generated: 28 7 38 39 30
    argmax: d6d2f9799b6527d3bc71dafb219472436761a79f02adf0edcc2a0907680e1c32
    witness: e8a49290afa2e5d76e037ef8a3059eaf9265192e28ea01196e39384c5aa520a7
    p0: b816068d6582efd1
    p1: 086dc81ba0dffcdf
    p2: 2c8495f2326c6d35
    p3: a290ac7e88c88194
    p4: 388ee947ff6e237a
    p5: 253933ca5d09ddca
    p6: 78c850b4174973b2
    p7: 69a8d7503fddd4f0
    p8: ba0443bbf1c40431
    p9: e738af84fc7cee1b
    p10: d0fd2b1d3f2cefef
    p11: 3da5b323453669b9
    p12: b78410acb0319caf
    p13: 533bc920f774e2c8
    p14: 2388b68c48e92be8
    p15: a86c29ded51330ae
    p16: f2b8de6a2715d944
    p17: 87b8eb94ebe22043
    p18: cc3cb06861b258ca
    p19: 59860177f2228742
    p20: 01f2005f2a631918
    p21: 2ca3c2ec390cf101
    p22: a259e75f39d4bea5
    p23: a131ec38a5525d58
    p24: 4219abeaa27dfefe
    p25: 37818ab417531f70
    p26: 09522122a9d642a3
    p27: e813143142f98288
    p28: b60feef7c82a8801
    p29: e4860d1fbd35f513
    p30: 0b6ff8b9facede1a
    p31: 11704cf3e4c3e37a
    p32: d6eab300b9ffbcd4
    p33: 375668dee0d66928
    p34: 4ce30dc194ca98e8
    p35: fba82e1221f53841
    p36: 9c91fffc6cedb510
    p37: d03a591dc8f02633
    p38: 97fa74540b0c5a05
    p39: eace2b4f920f792c
  extensions/window/window-2:
    input: 438fa508ec8eb216
    ids: 29 19 17 25 7 0 36 11 12 38 30 22 3 22 0 4 21 34 2 39 20 18 10 14 2 17 37 22 2 16 10 14 10 16 8 26
    embed: 481602adef6a328e
    ln1: 4e56fdea45677ad3
    q_proj: 33a46fc63cfc9843
    k_proj: c0e1a5fc445fba5a
    v_proj: 717126f06b6057c5
    q_rope: dc1411888f37f567
    k_rope: 2d562d78fe798a2c
    scores: ec9682fbef5a5f53
    probs: d25d9e0dc58b2e12
    attn_out: e0b85db65a847f75
    o_proj: 136b6a31a180c1a8
    resid_attn: 30b633294e47285c
    ln2: 2239a70c97e258f3
    gate_proj: 0b173891075a4a6f
    up_proj: f55bf28f3dfdc2db
    mlp_act: eb98b11a0565f9e4
    down_proj: e3ff62fa733aad67
    resid_mlp: 0d1f42da6a2c2f3e
    final_norm: 13d68e257c940066
    logits: c09bcb23098e0fc1
    first_layer: embed=f8bd6d ln1=8a7ab8 q_proj=3821e8 k_proj=d7d0e5 v_proj=5e8015 q_rope=f53874 k_rope=6ef84c scores=59629b probs=7c4a61 attn_out=de85a9 o_proj=9c2675 resid_attn=aa50ba ln2=360239 gate_proj=4af7f2 up_proj=16850f mlp_act=f5dc47 down_proj=4c6446 resid_mlp=ae50d8
    step_logits: ca0d3fa54a2735c3
    generated: 16 0 16 25 0
    argmax: 666f7e837b2c0f34c4f9551edd001b989afbbec9094b50c893c65d7b59e9c46e
    witness: 2e77498a0e6f7da7317b7b534ca9e185e4acfe8466249a2f67f9aa77a58784cc
    p0: d4fd2871f13d3548
    p1: 5632ff44051e5048
    p2: 3181bd512a9edff2
    p3: de4f6039195268dd
    p4: 5ca68a2cdacd30e9
    p5: 44730f142e8500ca
    p6: 913c28954bf8f84e
    p7: db111a214f4241ca
    p8: 86e327daeb15da2e
    p9: 1e6178e319c7a4d4
    p10: 6f76e6e30d69edd8
    p11: 1422550ffd59d36b
    p12: b52f9e6dee476b63
    p13: eb7cf1f49a77ad82
    p14: 817b31ef57d3077e
    p15: f24e2dfb3bcc3323
    p16: 2bd406635d8b12da
    p17: 855611d86e440fc5
    p18: 4e49f9441aa20400
    p19: bc7ff17d9d43d42f
    p20: 650073e87d958df7
    p21: 8cdb8add8b9869c1
    p22: d8d6dd65b65d8837
    p23: 3bf67f50400c370b
    p24: ff157e64e13476c6
    p25: eb218c7bd883b490
    p26: 322116e9b512a04a
    p27: 9a63938e2689fbb2
    p28: 1c3f2354daea7da8
    p29: 53fc0220e2570c24
    p30: 93dbc9156257aca3
    p31: f30648ad6cb44f28
    p32: 579cf98cca668c53
    p33: 4d43b28b74d24d0f
    p34: dfed24c9dc0b1e86
    p35: 088ebcdf2970b322
    p36: f99843ec64b8c107
    p37: c8778432aef3aa75
    p38: 679993afc4428590
    p39: 65d96f655796a0cf
  extensions/window/window-33:
    input: 803bbb4250a61b85
    ids: 22 3 9 14 22 13 18 2 5 17 27 34 23 8 29 29 16 0 25 15 25 1 4 6 15 9 19 21 37 15 15 6 17 23 29 13
    embed: 9934b0f6bd66ceed
    ln1: 0f36ff212fb19d2c
    q_proj: e2cb18357d2c2165
    k_proj: 035c81e7d6754e9c
    v_proj: 02c44c5f572c9c28
    q_rope: 4fcbc5c4d4650f90
    k_rope: 2b0dc0d693812065
    scores: 463f79887ddf8989
    probs: 6d44c66899eae5ff
    attn_out: e18c5a9e43af6cc7
    o_proj: 0cba2f0c4a22865e
    resid_attn: f2f192ff4c23f9f6
    ln2: d069a9c1e7dcaa73
    gate_proj: 1bd9ee3a0ba7f55e
    up_proj: cf5eea19c3901fa7
    mlp_act: b965e2d06221fc72
    down_proj: 9febda60c244db6b
    resid_mlp: af766722ae10ec66
    final_norm: e10458dcfa370526
    logits: 875c0f09588d0e14
    first_layer: embed=a39417 ln1=cd7874 q_proj=d95a59 k_proj=b9ca1f v_proj=35af38 q_rope=d93a31 k_rope=dd8603 scores=32d68a probs=13ad57 attn_out=82dc09 o_proj=e3089f resid_attn=c11590 ln2=532706 gate_proj=9ab6a2 up_proj=97eae3 mlp_act=36b095 down_proj=c6314c resid_mlp=f8b561
    step_logits: fa8564e5f8c35ac9
    generated: 22 23 22 22 22
    argmax: fdb0b2125a8e31aeeb98029ed9e3f882df5c67a2dc957754713a409c22353da3
    witness: a48322e2187613fcace8a0864af76522bcee3d13b983663f27018692e7b33f6a
    p0: ce745e6c719fae4d
    p1: 3ac4f294af9b6647
    p2: e53c509ba7689d8d
    p3: 59c04181ec583fc2
    p4: 6d29da43dc905e00
    p5: 57665cfd85db0bad
    p6: 0f6f9952607b57f9
    p7: 859cdf66482eb6d7
    p8: b6691419eeedaf2a
    p9: 30226c9bab89ed7a
    p10: 80a8737fc064908f
    p11: 73efdc72d9957819
    p12: 6a74d6c3c96c3b70
    p13: 5c3a7be1a01d8cd0
    p14: ac3e96ed7d84dc24
    p15: 379b26bba052c538
    p16: ac2b8aabf1e1ed42
    p17: 4cc5f7987cf7fc38
    p18: 70e951455e5fd30f
    p19: a49baf4621f459a9
    p20: 95104ce1662de095
    p21: 20961abcbc87613b
    p22: 632ea45d99e18936
    p23: 2d71b8b47150f8f3
    p24: 1cb4bc82daf2ee7b
    p25: 51413aeef6436d2b
    p26: 804a9983cdef5c6e
    p27: 6da3a197ffaadbf1
    p28: 474c7b64a66858c4
    p29: c5c480d2daf6232b
    p30: 3bc40203f996c57d
    p31: 4be8ddbb19025c72
    p32: 75940d52f98d7cca
    p33: 6de5f3e8998fb21b
    p34: b795881b330da613
    p35: 8a79f4573f640dfe
    p36: fb9991eb0858d18f
    p37: 1616b9bdc3b3ee80
    p38: 49f94822800a5ea8
    p39: 13c2de6948f38691
  families/gemma2:
    input: 6e21e149fe1a0b7d
    ids: 8 3 36 36 25
    embed: 83e6f6510408abbd
    ln1: fc0cadfc71462991
    q_proj: 7b5902216bbd25a5
    k_proj: 489813759e0c3d1c
    v_proj: f4c7ab923cc8f9b8
    q_rope: 77961b3f29359fe1
    k_rope: 4143033129596f73
    scores: 1b15bfa9972f2bac
    probs: 372c3d0a61abd45b
    attn_out: 3708fa77766c78f2
    o_proj: e10dc4b3b8cc235d
    post_attn_norm: 0c377907467eed4f
    resid_attn: 2fbc4aab5ffeea89
    ln2: 6dadd670f71e1551
    gate_proj: ae7a4745fc8ba60a
    up_proj: bc343738ee56a49b
    mlp_act: aa0ab5b4d6510605
    down_proj: 76e5245e5d517a9d
    post_mlp_norm: ae873d54f19b9866
    resid_mlp: ba7cdc316ecad0b5
    final_norm: d188aed53412d2af
    head: 1573a92f60333b72
    logits: 501a4ce8ce957de4
    first_layer: embed=55b1b2 ln1=708c54 q_proj=f14ebc k_proj=22ccbe v_proj=6dd31c q_rope=45171d k_rope=e9cfe6 scores=4d52ac probs=bfdad7 attn_out=4cca8a o_proj=2d25c0 post_attn_norm=494918 resid_attn=d1bc21 ln2=252390 gate_proj=a68986 up_proj=62d54c mlp_act=f88a59 down_proj=1d506a post_mlp_norm=831974 resid_mlp=1b7995
    step_logits: 3e6eb73656760d68
    generated: 17 33 21 35
    argmax: 845b30ad413e4b8e90627127dc99ecd91c74834b1374bf1d7ddfb89bc1cb4ee7
    witness: 68ab078a0b17f58830efe9bff5de6291250a2027ea813aa573c263a09c5eb39e
    p0: ab1035ff78ddd237
    p1: 6bbc143cbccc20ab
    p2: c9a45141bf71e0c5
    p3: ce1e3127eca55b15
    p4: 6883c90f1213daa7
    p5: 43b5ebceb3e1d305
    p6: 8218402b89c3f10e
    p7: 2192de6a7dee3e01
  families/gemma2-scalar:
    input: 9f5989fc5f62ea5c
    ids: 1 8 20 20 0
    embed: 032505f8920c628e
    ln1: f9a6de60aca40c95
    q_proj: af396ac8313ccff8
    k_proj: 67b16d789021943b
    v_proj: fee3830a343d633d
    q_rope: 157154c33cb808e3
    k_rope: 1e15061f92530806
    scores: 56338fefd977a81e
    probs: 3e08f1bfe4eb67ee
    attn_out: 7726094f7b828edc
    o_proj: 1fbc12088f5470cd
    post_attn_norm: 8dacf7151cadae2b
    resid_attn: 2aea177bdaa77940
    ln2: a865bead5f97ae60
    gate_proj: 0c876b29f5b1e4cc
    up_proj: 1c9399c23d75b457
    mlp_act: cf2a2a2550ae2912
    down_proj: 9efcf87afecb0a13
    post_mlp_norm: 9bfd6f1711ffa21a
    resid_mlp: 25dd10659aab4e23
    final_norm: 260419d18527478f
    head: 7d8cb7e4e3a8d35e
    logits: 5d322f3dbff6a36d
    first_layer: embed=860b22 ln1=348eca q_proj=6e771d k_proj=bbc9c5 v_proj=7391f2 q_rope=54bffb k_rope=2a7811 scores=ddf4f8 probs=bd5c89 attn_out=695fe9 o_proj=f6b9e5 post_attn_norm=1bddef resid_attn=96cf0f ln2=f95bc8 gate_proj=16a178 up_proj=5159d0 mlp_act=06055e down_proj=01d7a5 post_mlp_norm=1c3efb resid_mlp=c42f3f
    step_logits: 253865c02811be22
    generated: 30 19 31 27
    argmax: 896021709abec03452a53c57e4150fabb288e09715888f0e0d9925ed8f2357e8
    witness: d27ab0825785e56812b5078cc55a9ddd5c2444e3c6b25d2e6fb96e2dfa31827c
    p0: 61d87a6396a03fd2
    p1: e37a44ddebe95573
    p2: e740cb017fe46fd7
    p3: a36d4722555bd767
    p4: 546a808982c2274d
    p5: 7089df0e4402ff37
    p6: e390ca98a2413247
    p7: 18b5e46f5268bb9b
  families/gemma3:
    input: 108b76661dd1aba6
    ids: 28 34 19 36 3 24 24 8 31
    embed: 3edb25132dd8bad6
    ln1: a58c49a9423582a0
    q_proj: 62985db4a145094a
    k_proj: 6d7742ce7ea6edf8
    v_proj: 083debb603314619
    q_norm: ebb2bb7c4808b084
    k_norm: e82e0f7120b28508
    q_rope: fb130a8c4b2491ff
    k_rope: 454a9ee6da4cce20
    scores: 97ea1229b57cf1d9
    probs: 232f29cb76ba6d91
    attn_out: a2d5c4a53fcc4344
    o_proj: 9867265aa49916f3
    post_attn_norm: 5c2fb5d143d19255
    resid_attn: ef9d3c2d6acd3d5d
    ln2: 82981a57ee8b706e
    gate_proj: 46f1aaf7b983564b
    up_proj: cdee45c82edd3a4e
    mlp_act: b2ce862d3dba989d
    down_proj: c118bb35a429b598
    post_mlp_norm: b8ffd4a58ce54922
    resid_mlp: c923e4ad11e27aec
    final_norm: e37f0311f3b4f2c4
    logits: cccf1d865b228a13
    first_layer: embed=d0aeb1 ln1=f217fe q_proj=4b9ee8 k_proj=6f6267 v_proj=4169d1 q_norm=9d5010 k_norm=56289a q_rope=8a9304 k_rope=b2eaf8 scores=7536d3 probs=8bea29 attn_out=3a9ed6 o_proj=b06f85 post_attn_norm=30441a resid_attn=5ca0fd ln2=c50ff8 gate_proj=3ee007 up_proj=74e892 mlp_act=56cfe3 down_proj=42c6ea post_mlp_norm=2fbb31 resid_mlp=88171e
    step_logits: 5a540e3777b110d8
    generated: 0 33 8 8
    argmax: cb5898e90586f874f3fb83ddf1fe749c9d82fa36b0d2e6929663b60d0ce81367
    witness: cbed0aadf040c0b08fbbc58aef97501aab78358a760090c24f3d78c5270c793a
    p0: 7e3e87f4c06f8c72
    p1: acc6cfd798415b69
    p2: 88b6fdc584bb68c5
    p3: 3ad36247350f7799
    p4: 835a8c67f9a50d23
    p5: 073e4167bdb0843d
    p6: 915d5a26fa28847e
    p7: 0331d3c10cac2a78
    p8: b3adb3eeff70da0a
    p9: d88479bfc2ec2b2a
    p10: e35042ec30d63936
    p11: 27eb421603ea47e8
  families/gguf-blocks-of-256:
    input: 918978886a4013c9
    ids: 26 13 20 34 32
    embed: 083562b600ffdb96
    ln1: d4bd523b26e91649
    q_proj: 1dc33a9c8ce47dd3
    k_proj: e6494e4098d203ef
    v_proj: b0cf0ca6e3ecc569
    q_rope: bc63840a0f11435f
    k_rope: f5ca4cd9c6437a73
    scores: 84fb666626cd74ff
    probs: c312c71079e2fdba
    attn_out: 85b4134a8db9573a
    o_proj: c673d26222961053
    resid_attn: 69097632021085a1
    ln2: 59a89743c2df5c54
    gate_proj: 36b3c9b2017994f2
    up_proj: 554ef58520b2f128
    mlp_act: f25bb51aaa08e0ed
    down_proj: 69c5f926da35352e
    resid_mlp: 569b5d217cd1746c
    final_norm: c9686a8ca7492cf1
    logits: 73177be71ab5ca9f
    first_layer: embed=ba3f78 ln1=4f7ef7 q_proj=432fd9 k_proj=2157e2 v_proj=3ada5e q_rope=918ad6 k_rope=b15162 scores=6d32ce probs=a4bbd9 attn_out=041d1a o_proj=1a354f resid_attn=e418a5 ln2=591d0f gate_proj=5ae454 up_proj=c94089 mlp_act=95c644 down_proj=b918f0 resid_mlp=a96b2f
    step_logits: 3222e30f9d9792ca
    generated: 26 19 39 7
    argmax: 0b9c18e271fc90c435f9ca9924f48476d0124323fb45a3214c5ab1f95278fa65
    witness: 555802d57f67e1a072d4c36e3960e129e6b9bba8bf6dc8c38cb942f874af13bb
    p0: 7aeaef369c7ceb13
    p1: 2dbdda905b24a642
    p2: 14056365d707a972
    p3: e3b4593398c1b2d3
    p4: c26ff786f5590440
    p5: 23c1c1978992c1f1
    p6: 886703f8c9f4bfc1
    p7: a1104aeffb8bfbb2
  families/gguf-blocks-of-32:
    input: 1eac0d2833ffee88
    ids: 39 16 27 8 38
    embed: 3dc83d4a92e455e7
    ln1: ad440101e54960c3
    q_proj: f34ae2311da76ad5
    k_proj: 65a51e1b0b4af9c2
    v_proj: 9dae7b577a864cab
    q_rope: 59a3a660a688e23c
    k_rope: bf3ae835ec9157d2
    scores: e2b93adda93ac8fe
    probs: 750dea9bc17c639e
    attn_out: dfc950dad384878a
    o_proj: 4265b7866589734d
    resid_attn: 05cb099db988850f
    ln2: 7e688ef559f8a8eb
    gate_proj: 16e10c645f4ce3ab
    up_proj: dc5a1994a9b8e4a3
    mlp_act: 836c682fbb4cd585
    down_proj: 25cca69edff97aa4
    resid_mlp: fdd743f18f55773e
    final_norm: 5d78696f74e55c92
    logits: f05731031c9e0bf0
    first_layer: embed=a6d1f3 ln1=a8712d q_proj=ca4375 k_proj=88fb76 v_proj=524ab6 q_rope=74acc4 k_rope=12cac5 scores=44f93d probs=310ab3 attn_out=ec43bd o_proj=a10c3e resid_attn=b97ad7 ln2=8ab803 gate_proj=62b9cb up_proj=3ea756 mlp_act=f68a26 down_proj=863088 resid_mlp=0b52e8
    step_logits: 3f0ded9f4c8873d2
    generated: 23 31 31 31
    argmax: 4029b7ce73c447171d57f8494c1a0024f17c6d4c21081761ee7c5a6a9309592c
    witness: 90f55597d3bf71fa37dddfff925a3d6985a08ecd8f3715d786b5b0f510738974
    p0: 1cc58f6968067567
    p1: 05c9ba7e7895e9c8
    p2: 71be49fa819fa839
    p3: 0072de2c9ad511b8
    p4: 8a4bcef6af7e196e
    p5: 28d50a78a541450a
    p6: b2a62b2f44b2a318
    p7: 6c5b27e10aeb2b77
  families/gguf-experts:
    input: 6a1eda146317eeb5
    ids: 32 0 21 33 15
    embed: f0b80ee02e8e9852
    ln1: eecfdc5a9e51988c
    q_proj: 808c70d1a581f56e
    k_proj: 334414812965762c
    v_proj: 1fd789333ca0d8a8
    q_rope: 056cfd4c930ef86e
    k_rope: 070331f13093b4fe
    scores: 007a182d794582e2
    probs: c0ccad93b2a8b066
    attn_out: 110389ea3bd62af5
    o_proj: 38158cb6a3fba778
    resid_attn: 87eeba14367a4b78
    ln2: 13b22b58474366f9
    router: ac530d2a7e2a746a
    route: 130db4e4336ec7e9
    expert_gate: f9ed459f06ce51d4
    expert_up: 5e89225ef636091c
    expert_act: 45571afa940a52be
    expert_down: 46ae15f6ba25f0eb
    moe_out: aa458760691205ae
    resid_mlp: 387ead5015cab5f2
    final_norm: 68abfe201ea85cb0
    logits: 6fb8b9d36ea5d5a6
    first_layer: embed=a97c06 ln1=72b47d q_proj=73ee29 k_proj=7e7d9f v_proj=26305c q_rope=2b8f85 k_rope=1ada5d scores=d4d6fa probs=478f9d attn_out=ce99d0 o_proj=f79290 resid_attn=dbecd3 ln2=461c92 router=d29f68 route=512ca0 expert_gate=17b88a expert_up=bfbe93 expert_act=06c842 expert_down=04cab3 moe_out=946fee resid_mlp=096bdb
    step_logits: 72eae1ab279bc6c1
    generated: 5 7 32 28
    argmax: a94910e3fb7af3e96de76d4b1ab353f7cf66d534c945546f9cc7811846c2464a
    witness: 7b4d92673300f2eb50d05c9101fc64e1397efb93659e5ce7b6179b14936653ec
    p0: 81dc65a3ed3db370
    p1: e0044e87a57c1548
    p2: 9f837baca070212a
    p3: dc48bf14215789bc
    p4: 510517cb9b9a815e
    p5: 943412589206f69f
    p6: 3bd4c28597db4182
    p7: 5acb950ea241581a
  families/gguf-floats:
    input: 3683e4241a1a018c
    ids: 22 17 0 17 21
    embed: 07b36901c9c92bef
    ln1: 361a1bd0264107e4
    q_proj: 8d533abb67cd7e97
    k_proj: 69d9f74a8a075fba
    v_proj: 2041d4e3e73418ad
    q_rope: 1e488490c8acb2a6
    k_rope: 2edcb048fcb90d61
    scores: 34a5b93aee2119c4
    probs: f0c952589b3013c4
    attn_out: c26eb9fc964664a1
    o_proj: e0e6f6a9e4fe0f7c
    resid_attn: dbbfebced2989b41
    ln2: 869fa680d417e0d1
    gate_proj: 66a76b520e1cbbdd
    up_proj: 40ce8dcd57b37ce4
    mlp_act: 50024f3d64fb1316
    down_proj: 348c53cfa3872711
    resid_mlp: 7b8f8327b20f3856
    final_norm: 16c6bc519ac96903
    logits: 9a45f9c6ac56357c
    first_layer: embed=e34724 ln1=f23eb8 q_proj=8d9278 k_proj=1c030a v_proj=f893b6 q_rope=92560b k_rope=dec445 scores=0169d5 probs=90086e attn_out=2f0a73 o_proj=661586 resid_attn=1b598e ln2=372c3c gate_proj=7a0af8 up_proj=ed890c mlp_act=29a6dd down_proj=56c583 resid_mlp=84a8f4
    step_logits: db3ab71fa5f3d6fa
    generated: 33 35 23 3
    argmax: 9dba4cb5728965cd3bc49af47c6a0631c5f9f1c801615cd7d5f9e851d7ebbd19
    witness: e9e879e4bcac667e042fffadf1968673d086bb3b992cb0cb235d08b81a521d6c
    p0: d20d83bd32135eb7
    p1: 203ac8faeffeaf49
    p2: 494e82d37e11b8ac
    p3: 0b01a138a11e4497
    p4: 787a4bb9ef361858
    p5: 65d94dbae1486ec1
    p6: 18b2c986a77cf61a
    p7: 94d9defe928475c6
  families/gguf-long-rope:
    input: a9b17c0461144635
    ids: 20 34 35 25 0 14 25 21 32 12 9 9
    embed: 9521fb36ee6e64ad
    ln1: 1c28d54f1be063fc
    q_proj: 4a6f284a86b9ac12
    k_proj: a059bd215b92386e
    v_proj: 230df0f85f9f6d82
    q_rope: 7aec1315980dc59e
    k_rope: 7d2e39aad85f8970
    scores: ec3f260267806bb7
    probs: b4139d9335029f9a
    attn_out: 1ffea4d2b2a1a4bc
    o_proj: d3e6ec1dc068262e
    resid_attn: 1c2f1bc5c35aa690
    ln2: 8114d2f7a88bfdd8
    gate_proj: ee91a5b98a3d28e8
    up_proj: 56a67083a7678405
    mlp_act: d07065b95e7a2745
    down_proj: d2f61c34c6d36b07
    resid_mlp: 92ca2f3bc1be9dee
    final_norm: de329834697b5fa3
    logits: 4a8b89ef4669f7da
    first_layer: embed=3acebc ln1=820a3a q_proj=0e5fe3 k_proj=efcc88 v_proj=8552ea q_rope=2a943e k_rope=e27383 scores=a2b101 probs=f6ecbc attn_out=97e479 o_proj=389bdc resid_attn=115a63 ln2=8964ce gate_proj=ef7ecd up_proj=641ee2 mlp_act=67a183 down_proj=1d2205 resid_mlp=b1b6d9
    step_logits: ce884f03ef9658e2
    generated: 30 13 10 37
    argmax: 51a1972bd934ee31a1fa4c14264586886a2eef50bf4ea95d8fdb15c4014f81f0
    witness: 42b1a146f7591b5f196027a62de46834e679cfde726ae8caa97b70f35c8b3d80
    p0: fa7c88370f2f8d08
    p1: 592056f85596fc25
    p2: 67d1994cadcacecb
    p3: 24bdd655a4a1d1c6
    p4: f14c635712387a2f
    p5: 0763b86abea19a7a
    p6: 77eff1d52ed42b14
    p7: bf5dbbdc25ad27fb
    p8: d9d0d70244a0ad6e
    p9: 40e4f6a08d0aff21
    p10: b28d3faa554e7d8c
    p11: a7bb7c3dd55f0ed3
    p12: b51ee135110f7d67
    p13: b7bb007efaab3168
    p14: 96ee7f13ed8adb48
  families/gpt-oss:
    input: 88061b1e4a29e37f
    ids: 33 22 32 27 31 16 36 15 21
    embed: b8e9c92f0d2b8cf5
    ln1: f2aaa26f9562f194
    q_proj: ec469e7c81ffa7c4
    k_proj: 5a73502529500260
    v_proj: 8b5037b5edc5c733
    q_rope: 19bc587ae6d8f0a3
    k_rope: 10a41531bfabc4c6
    scores: bf3aace03685e63a
    probs: b2480d45542fe535
    attn_out: f79bce8a45e30d55
    o_proj: f71df02e486cba74
    resid_attn: d39a7092bd2b3a1e
    ln2: c18ec063ed399703
    router: 988faecd98ca0a8d
    route: 26b399e51a2ba246
    expert_gate: 5287dbf6766b61c9
    expert_up: e356a71332c4a205
    expert_act: 005d422c339fd880
    expert_down: 748fc71ed6885b84
    moe_out: fd431972b1ce07c7
    resid_mlp: d6fac978a61f5393
    final_norm: 01afb7dbce73e1e8
    logits: 9e4f6bdcc4fa0779
    first_layer: embed=8fd4bd ln1=d576ab q_proj=53822b k_proj=dbaabc v_proj=2b1470 q_rope=bd846d k_rope=42cdbf scores=bc70f8 probs=c96d16 attn_out=cb3caa o_proj=97b235 resid_attn=f619b8 ln2=c9b0ac router=89d083 route=149b95 expert_gate=dacf6b expert_up=7ca1ce expert_act=282379 expert_down=4e58fd moe_out=8721b9 resid_mlp=14a1bb
    step_logits: ade63b78463617dd
    generated: 34 34 34 34
    argmax: 31983426a3cbb9fce1d0a958141a90099f5f766cfacd8fddbc39e8e1d5ec9413
    witness: afae4aa22697aca926c45690c5656e0d1fb6786dba52addc284f0e5858df8fe4
    p0: b52fc93a38450dff
    p1: 35cd29b9227df49b
    p2: d28fe698cc321d93
    p3: d6c76473861cc0c0
    p4: 5fca8280f5337026
    p5: 25de81956fd216fc
    p6: ce585eee069e40d9
    p7: 5be549781ecf064f
    p8: 499900cc9ebea45b
    p9: f89c079add433de9
    p10: 792da0a77c44a3c5
    p11: 1f00f0e2b0b0912c
  families/gpt-oss-mxfp4:
    input: fbcd3a3252d73f17
    ids: 14 14 27 34 5
    embed: 6719012923d38da5
    ln1: b0126d71ccc82ab0
    q_proj: 2ef681150b4e3a43
    k_proj: 21d6dcc90b4ed71d
    v_proj: ad3b9a4d956b1278
    q_rope: 7f075e6638fb89f0
    k_rope: 5eb763fa21f17eb4
    scores: ef1ca3799373d83c
    probs: f3291d70bb5ba991
    attn_out: e0d67257ac909935
    o_proj: 18fa970f43fd46c2
    resid_attn: 78d416ef068cc926
    ln2: d8973ddeea4952c1
    router: 39e305d282061501
    route: 1a5091e5cfb80fb1
    expert_gate: f95ddd033f3bc9d2
    expert_up: 88311539efafed36
    expert_act: 12912602eb684a92
    expert_down: 3152332ce1b771dc
    moe_out: b5dc0108922b737d
    resid_mlp: 4268985f62a316ea
    final_norm: 0465bea13015a2d1
    logits: 81ba2202c7717406
    first_layer: embed=f32a43 ln1=baf348 q_proj=3a3a58 k_proj=856ab2 v_proj=ea72eb q_rope=d4f883 k_rope=9f200b scores=cc386b probs=0b1ed6 attn_out=ccaa7b o_proj=fd6097 resid_attn=283181 ln2=61588d router=cc26ee route=07d2fa expert_gate=38c7e1 expert_up=b08925 expert_act=7ea7bd expert_down=fee490 moe_out=359cc0 resid_mlp=504435
    step_logits: 021484cd24cac2ed
    generated: 16 2 30 16
    argmax: 33b706c68b7dfeadda2efe19415f27fa891dcc3f067ead0eecfd345e22ae2da7
    witness: b85874b66daaf20cd2f6a813dc13738b952f2e2d99237219e5eb6f37515f831e
    p0: da4273a4c40594c9
    p1: 5d7601d3aa452cdc
    p2: b8177cd34d4eb8db
    p3: 8888f3bab46c626a
    p4: 0fe5102597ae0946
    p5: 201cc93564373530
    p6: 5e681a8163e9b8f2
    p7: e75f5a6ee2644777
  families/gpt2:
    input: a68b16c304c09b2e
    ids: 21 17 39 26 18
    embed: ad5d778ac606c063
    pos_embed: c4961c9c766adf55
    ln1: 9fb0c80d2f4f9b62
    q_proj: e5f3a8891ed26caf
    k_proj: ccac1d5ab39181c8
    v_proj: 24af646f38bbd03c
    scores: 65ea424be8707888
    probs: ef2ddef9404cbfb8
    attn_out: 06ab40edf33697c5
    o_proj: ea60800b640a0028
    resid_attn: 61265015d94cef39
    ln2: c4dda6106b79475c
    up_proj: adf0585e3cd675d4
    mlp_act: d7c783038bcec361
    down_proj: eddfa7d987331270
    resid_mlp: 38e78bdca1960743
    final_norm: 982dce32f82fe0ec
    logits: aaf288ac6d445c6e
    first_layer: embed=55e216 pos_embed=acff31 ln1=c849c8 q_proj=b8a31b k_proj=785e31 v_proj=53fb96 scores=764633 probs=164ede attn_out=1018be o_proj=bd463e resid_attn=87ef4c ln2=36a794 up_proj=70f1e1 mlp_act=adac57 down_proj=e5bf44 resid_mlp=1717ee
    step_logits: af28312bda37b652
    generated: 28 12 26 26
    argmax: 8be959943f0a4e2e6cb62ba46c42e3a7bb272d86c66e253ff43f162049d8126d
    witness: c7f277c1d82d720945f544ae9e0ecb701457b8e1bb9242fb65bdd324591f3f38
    p0: 031be669cd84e912
    p1: afcccaf46c053ac2
    p2: 70566538be9f8659
    p3: 719d1ba1b3f350ce
    p4: 2e40e52946317f5f
    p5: ad76c771f4a56394
    p6: 494221e3005b1a46
    p7: acd09e4e6525c15c
  families/gpt2-erf:
    input: e32ac3e09e8d18e6
    ids: 32 9 28 2 39
    embed: f136eb9dada64364
    pos_embed: 2a2af1fda9401496
    ln1: 0aaa1df48be13956
    q_proj: 8bd72928cf92a66c
    k_proj: fc2bd5942f60403b
    v_proj: d520b9cf7c3f761c
    scores: 727889725b9d2293
    probs: 507b6ba7696a593c
    attn_out: 78c2f9c3cf12ddb9
    o_proj: 8ad631ab88ef93dd
    resid_attn: ab0c889621f83521
    ln2: ad7947344b9dff3c
    up_proj: 831652b2c36bf8a6
    mlp_act: a26c7e37d9e38aab
    down_proj: cc8c0d8b5dc2734a
    resid_mlp: 0f188e07d6bd9b2a
    final_norm: '5238299017313e87'
    logits: 1811b0a8be692245
    first_layer: embed=eb116d pos_embed=3d4b0c ln1=e6b6c8 q_proj=518459 k_proj=70f679 v_proj=7953fe scores=4f71fa probs=83c820 attn_out=97e7ba o_proj=9de0cd resid_attn=8deda6 ln2=d8d1f3 up_proj=bc288f mlp_act=97d3e2 down_proj=14b7f3 resid_mlp=6e9c50
    step_logits: dad5334e949d8688
    generated: 39 5 31 35
    argmax: 2d5dc63f3ae4698bd6a1102e3511858f32a628fd962ba8035dda49c0755f1acf
    witness: 6aa7e12e0c0bf2889f8f71bb5789cbada0c2d6d567b4c91aa07d6c0706681aa4
    p0: 2f64d45bbec712bc
    p1: e562ea534a6f4f5b
    p2: a0f12d6517a69914
    p3: da080b5ee64e92ca
    p4: 404afcdca21ff7c3
    p5: be7f77bf1c9b2381
    p6: 8e0d6496de64302f
    p7: 3edb0098b6af9594
  families/granite:
    input: a8851d3e4764961e
    ids: 27 30 30 0 37
    embed: 71de9908ff6838ee
    ln1: 160a1de7a4970b43
    q_proj: 832aa65acce9f510
    k_proj: d587447c58330927
    v_proj: 99ed66d36823061f
    q_rope: 334253d5ee998993
    k_rope: d86f14e4cd73a7ad
    scores: f8b2f2d42cb24f7f
    probs: efd54affd5a91e1b
    attn_out: ee46b8d17bbbb515
    o_proj: a60a3ff41a4870a7
    resid_attn: d2d1fc4789b5398e
    ln2: e425c15345c3fc10
    gate_proj: b37391f1329fb956
    up_proj: c99b3460bc99c095
    mlp_act: 15e814336ceade86
    down_proj: 7390dab75658513c
    resid_mlp: 2c724c4b65ead208
    final_norm: 5fe2b690888b898b
    head: 547de77bc634bd07
    logits: 3959164a79db2799
    first_layer: embed=7e2f45 ln1=1adb3f q_proj=285a3f k_proj=3cb543 v_proj=953eda q_rope=dca1a5 k_rope=8c1d7c scores=c2c596 probs=5784a6 attn_out=c73793 o_proj=690b9f resid_attn=04d8d9 ln2=c21860 gate_proj=4e4ba6 up_proj=9fd1af mlp_act=b399a2 down_proj=06c775 resid_mlp=2be88a
    step_logits: 099ed3b2aa622af7
    generated: 5 24 24 24
    argmax: a53b31fd4868e9ee3a06f2949ba78782d3b96afc431ad8a8df661201a950edce
    witness: 39861e9b87740f21d9710000d948256e3bb6b2627896b327ee5379a1751d1679
    p0: 42ef8d1764f1caf8
    p1: 8975075b91ce186a
    p2: 9e439091642cf238
    p3: ff48c20c15052400
    p4: b1d365674e8fa220
    p5: ea517fc6b3a70e51
    p6: 7a4d0e9e588fa484
    p7: c54315e09eadfee0
  families/granitemoe:
    input: 4d0300d2631a6a0c
    ids: 21 25 7 33 35
    embed: 078a36d5b3785d26
    ln1: d2ddf5466e787954
    q_proj: 2dbf7ed4d119464d
    k_proj: c43ea400e486eab6
    v_proj: b04dab462dc9c98a
    q_rope: a92de78551814417
    k_rope: ec39dabc79ba1e7b
    scores: eef2196aafec5f95
    probs: e53d7cb13621adda
    attn_out: 4d906652d00b3116
    o_proj: dd8213b4038ee655
    resid_attn: 0f4865462d145868
    ln2: 84050b8eec0ae05e
    router: e45c7df6500e6060
    route: 45729a4764654a15
    expert_gate: c6c47cdd551eef61
    expert_up: 532b558cb426013c
    expert_act: fd0cf25a6cb131a8
    expert_down: 636cc69e2b313351
    moe_out: 2bfc0caaa5763639
    resid_mlp: fbfd09946b66cfa4
    final_norm: c8d384e658092fcd
    head: 5058412fd8b4e63f
    logits: 1e4ae08f622a5656
    first_layer: embed=05c5b6 ln1=c0ca18 q_proj=b1d95f k_proj=8abc50 v_proj=55622b q_rope=ab1451 k_rope=5a9f0e scores=f4cd43 probs=00cc88 attn_out=9ccd29 o_proj=64840a resid_attn=3b375d ln2=8fe8c3 router=848cb0 route=416584 expert_gate=13ea3d expert_up=7ef4e3 expert_act=01f092 expert_down=98a826 moe_out=2eafde resid_mlp=a4c0d9
    step_logits: 355c37010e1148e7
    generated: 5 26 22 27
    argmax: f8dfbf16f5c0ac2a80c55b67d3cc386a9ebb17e9775832535f90a04ac7cb908d
    witness: 26e9354261e2ba4ca1c0bbab47f5b635df13a726ab440ed54c77128c398a4733
    p0: 0d848da5de015a1a
    p1: c82a40202a327593
    p2: 1a1cd12a01a5ff77
    p3: 46c4d9dcd64d596d
    p4: 59b95209161fcbe8
    p5: 98765bd4c3589b26
    p6: dbcd5a3245d86a5f
    p7: 99c4fdd347a16b2c
  families/lfm2:
    input: ce80b84be2568f07
    ids: 31 0 27 38 22
    embed: c40a5f7b8b2c58fb
    ln1: 141b814d395cbf6e
    conv_in: 5c1b8451d3f6e361
    conv_b: 2ae37f96e01fc1ee
    conv_c: ee0cc2d01754c47a
    conv_x: 777e06dcaa6a49d8
    conv_bx: b1e358a609d721ee
    conv: 723d262ea3033f3e
    conv_gated: 22d9b38accb74df6
    conv_out: e418f01c44d327af
    q_proj: b69d24a50ace02cd
    k_proj: a0a540fce237f2c3
    v_proj: 05052101be56e501
    q_norm: 99abe8ad312f2e96
    k_norm: a334c604db9f803d
    q_rope: ced078f74ef6742e
    k_rope: 390f8d815790d04a
    scores: a660555382478938
    probs: a4bf2e7adbac5cc8
    attn_out: d6deb8cac3c7b8a9
    o_proj: b519a696a7a99722
    resid_attn: f25d88d7e326c5e9
    ln2: ff6fa569f35851ac
    gate_proj: 09efcacd18fcb102
    up_proj: 7442d9c130be7dff
    mlp_act: ef09098a823dcf0f
    down_proj: ae422d56c0e31de8
    resid_mlp: 993bbb0a6512216e
    final_norm: e5a7a1905f81ff74
    logits: 596e1754746e2cb8
    first_layer: embed=920769 ln1=d778aa conv_in=a03bd3 conv_b=494593 conv_c=76b471 conv_x=c6ac88 conv_bx=58d5fa conv=4a5b28 conv_gated=6c0dae conv_out=70657f resid_attn=c1095c ln2=545277 gate_proj=aa07c1 up_proj=f6ee48 mlp_act=12da71 down_proj=15cfd0 resid_mlp=58dfa4
    step_logits: 0e848fdbea945d7a
    generated: 24 19 13 29
    argmax: 1e77bb99fc200bd2c079ec9250e5cbcd57f5be345e4ea17e606108e4f6f845a8
    witness: aea99c619ca72358b97e56c44b03c871b51f0cb5d4518843924379baacf63573
    p0: 113e254c6cfe13b1
    p1: 0942ecb3568f3a8a
    p2: cf7e9ff438df6505
    p3: 1dbce577dd1a2c49
    p4: f9de1e062335e4aa
    p5: 963b019b48917a09
    p6: f133def69facef88
    p7: cd9f8ecbf21b2986
  families/lfm2-old-keys:
    input: a124a33ec2300137
    ids: 35 0 0
    embed: cc7746e61690b789
    ln1: 2538ecf9c968f504
    conv_in: fa3ee45d16228004
    conv_b: ef2ee6d1ad006d30
    conv_c: 95d5848909eb2b9c
    conv_x: d5c35c9dc0b5036c
    conv_bx: 11326e2c48d62e95
    conv: 7ec7f16f870ebc73
    conv_gated: c6612a8f899dcd00
    conv_out: 55612195d7bdc873
    q_proj: dfd6ed08196b58ad
    k_proj: 1063af2da8ca7ff7
    v_proj: f82360cd449abf03
    q_norm: c7cb4206b5eefcd3
    k_norm: 47141973bb2b93e5
    q_rope: 492e1a6f82d8587a
    k_rope: 0bd7939e3ccd5cfb
    scores: 0c9141191ae83d23
    probs: 42d99e9a574ba77f
    attn_out: e4cc67356a9049c9
    o_proj: 07a5efe5addad868
    resid_attn: 929854b34ddd63da
    ln2: e8ece2142c64cc1e
    gate_proj: f352fa2dcab924a9
    up_proj: da988d45cd500400
    mlp_act: daec9f2f75d84d2e
    down_proj: af1f4286c9a53ce1
    resid_mlp: 54b8ca817ea359df
    final_norm: 894d8b6cc3ee7577
    logits: 53307fb7bd3aa0fa
    first_layer: embed=29fe70 ln1=12e39a conv_in=5a0d7d conv_b=253e72 conv_c=0d6e24 conv_x=59963c conv_bx=22bc41 conv=f35616 conv_gated=07a20c conv_out=696f47 resid_attn=49492f ln2=c8bd80 gate_proj=676ae7 up_proj=ac6e4b mlp_act=fe23a9 down_proj=1b23e8 resid_mlp=0f78e2
    step_logits: 6eeb4ebd73b91876
    generated: 30 31 30 32 35 11
    argmax: a2811df7af31d60148ba37d6482351fcd054cdc412b77bdacc0103c73846da9b
    witness: 2751279497d241459ce65afb5f08370ec8dfcb9599e20eb5fc26f3f7612fd67f
    p0: c5ce3165419a4272
    p1: b3b150b75b415974
    p2: f3ae6781d7c34253
    p3: 97ce7738b9e89af3
    p4: db1f00822dcb97f0
    p5: 5b84f152532e342e
    p6: eca8a23cacee79d9
    p7: f506bf2fbba26be2
  families/linear-rope:
    input: cfb91c6b11d11faf
    ids: 12 3 36 25 1 6 2 14 11 14 4 8
    embed: 01e740af03032c3d
    ln1: db515c7d03a8e002
    q_proj: 2fdb872505353582
    k_proj: d7afef085f794e3a
    v_proj: e7b2a710be867f93
    q_rope: 352e11f0e51c4396
    k_rope: 53c92dc0bfb779b2
    scores: 0f593d180e9128d6
    probs: dd2b3aa44a17a131
    attn_out: 1529bbc91e521fd4
    o_proj: e4477c9bf8f9b021
    resid_attn: 25a48dccd4818165
    ln2: cc47f7db5c3c4569
    gate_proj: 2030f9590d18d2c3
    up_proj: e31ef7ffe6d798a4
    mlp_act: 83049b9f6665d684
    down_proj: 3d97fb3456764862
    resid_mlp: 8e286f08f5e54219
    final_norm: d4f2cc36b3159b0f
    logits: 2968e1f7b9cf4336
    first_layer: embed=7c5b78 ln1=12cea7 q_proj=64282f k_proj=a57c29 v_proj=e80bb6 q_rope=859511 k_rope=709240 scores=268a22 probs=7f8823 attn_out=69a66e o_proj=23c075 resid_attn=f90810 ln2=fe9241 gate_proj=e03f40 up_proj=dea7ca mlp_act=5ed7da down_proj=90694a resid_mlp=d8f414
    step_logits: 5d8eaeb7dee18842
    generated: 24 8 24 8
    argmax: 7bf734f6c8283b9964b9641653e7c1db84bcafd45448ee49d2e82909f787114b
    witness: 123f4404b31482a863f5050dbf7873503345494509d9b99d3754e7516d0af61a
    p0: 177f445a1969de05
    p1: e84957dfca9f9beb
    p2: ed6af1b50073c3fa
    p3: 3be1d17fac762ea9
    p4: fbf7e08c8144329f
    p5: 8c8cbf341e8fc763
    p6: 331dc3bdadcbc7d6
    p7: 686b0eb99c629105
    p8: 73c34b3486f5857e
    p9: b838a26001497a71
    p10: a65e38c5d28868d9
    p11: 648e28a7816b263e
    p12: 9d83246dbea7a645
    p13: e7d7bae94a3e5e8e
    p14: 93f52598ec7fe28c
  families/mixtral:
    input: e1bcd49b63b82961
    ids: 3 20 31 5 37
    embed: 1567a34288ea7f50
    ln1: 02964e9b2a94d387
    q_proj: 7c55d180cb0d3579
    k_proj: 373028af53761249
    v_proj: 0b217300f1e01cec
    q_rope: 0a221d4e079db5e5
    k_rope: 5292ebc76ab63d1b
    scores: 48218a7c6dc8baca
    probs: b669a01476c6a0e7
    attn_out: 56cafd575c252f10
    o_proj: 9c640a6d5d5c2a4a
    resid_attn: f228107488326aef
    ln2: 1f29b2bdae097f1c
    router: fbd1234edb6c4da1
    route: 705abeb14154a033
    expert_gate: 527893609b1547ef
    expert_up: cd9efaebd0df8ac5
    expert_act: 5a61d3df46914a8b
    expert_down: 172291ab99c64adb
    moe_out: 712e9efc87f803e9
    resid_mlp: bb26205728ddc89e
    final_norm: ad3a5024f31b2e9a
    logits: 8c2e1192805204a8
    first_layer: embed=e2ac5c ln1=c066d4 q_proj=75b0ea k_proj=bb28d5 v_proj=e0e248 q_rope=cbb373 k_rope=5cbd6c scores=d91e85 probs=93c71b attn_out=e4e2bd o_proj=5f5d2c resid_attn=f9d83a ln2=dde147 router=83210d route=c74d65 expert_gate=1d7ea9 expert_up=95a394 expert_act=4f709b expert_down=d281ae moe_out=e54c2c resid_mlp=2e8ce9
    step_logits: fbe30cf4bb4174ba
    generated: 21 21 21 14
    argmax: 9ecd007510598e7f0a779649702c4cc72ac25dd2058ea34535efd6f69d99165e
    witness: 1ad6c9ccbdd1b4d4b64bb185a1eaa7c92b963c8cb2d7f5321af0795a78a71444
    p0: 15b85078fc416885
    p1: 3941c26b9f4ce269
    p2: 6822a854bcb24820
    p3: 14722725e3db4c15
    p4: 6605a3617061a050
    p5: 441a9b6eeb3d0c50
    p6: f973b6ae2a126b82
    p7: d57dbf50254fb422
  families/phi3:
    input: edcc945ff386d913
    ids: 27 8 20 23 5
    embed: 613426c79a44b5b8
    ln1: 3f8c023c7ccca633
    q_proj: f0572c2008173eca
    k_proj: 831f5b6dd9cf33a6
    v_proj: de33c3520202708e
    q_rope: 8c8f874e34a5e854
    k_rope: b6108535aa3cb0ae
    scores: 25a5b06a3e2702fa
    probs: 78b29d78cdfee663
    attn_out: a7869651a8237af1
    o_proj: ae40972609cf2fb6
    resid_attn: 15339e2afc9fc9b4
    ln2: 5575f44c1b54911e
    gate_proj: 890167a0b710af7e
    up_proj: 18e098ef8c81ad87
    mlp_act: 44e1abce2c2ca24b
    down_proj: ad4985567cb6cd9c
    resid_mlp: 863728dbb5d38878
    final_norm: 0bccbe36006728d4
    logits: c9b9ddb949d35ca4
    first_layer: embed=c1d3ed ln1=e1fe07 q_proj=f23b5d k_proj=00c760 v_proj=9d9530 q_rope=906e31 k_rope=046ce6 scores=2a2ea9 probs=b49eab attn_out=818371 o_proj=18d305 resid_attn=cf9dbb ln2=70eda8 gate_proj=a76b4d up_proj=d8de9e mlp_act=cc9861 down_proj=3530ef resid_mlp=7bb4b7
    step_logits: 27e5a7a2d981deb7
    generated: 15 15 15 20
    argmax: 0faa9c8339e87c9ccd1c5cde8048d601582411a21a22fe4d85ec62bd743aab77
    witness: b2df02584d2f71857021dac4a3aea8080bf0d827ec876320d32ac33af3c27232
    p0: ed84b40f85aeb867
    p1: b8c9d34c6a865348
    p2: f4c435622ec94fc9
    p3: 5265db5f7f385abe
    p4: 642d4527baade30f
    p5: 12be59ef0d71a75f
    p6: 68cb97d46c5d9d4b
    p7: 547d2a192b418485
  families/phi3-long:
    input: 9a4cb5b481752ad5
    ids: 21 16 26 0 1 4 18 4 28 23 26 19
    embed: d6a7e63705de588c
    ln1: 4b2dd8906461b260
    q_proj: b2bb828f371b97b4
    k_proj: 2e16697e86c2bca1
    v_proj: ed2037d899aab19c
    q_rope: 9baaecd78f3cf666
    k_rope: 46984152690d27e7
    scores: 12821735605745c4
    probs: 46a733d0f237b9ac
    attn_out: bd47ee6abd8ead40
    o_proj: e3f63f267ca61da5
    resid_attn: 40c09247c1b1ab9b
    ln2: 1b77ac85071adc86
    gate_proj: c3d687dc12984e76
    up_proj: e89171c912346736
    mlp_act: d7844007e16ebd3a
    down_proj: 3932b80df854b990
    resid_mlp: ee3f0b6267587434
    final_norm: 1dd5ab7c735ba585
    logits: e8f4fdabf19c47a7
    first_layer: embed=d1a15e ln1=c1dba1 q_proj=9a43b5 k_proj=b0998f v_proj=34a2e7 q_rope=271030 k_rope=db869f scores=22e6a9 probs=7b0ff0 attn_out=9cae2c o_proj=e7b27a resid_attn=cedbc1 ln2=5646f4 gate_proj=a50ed4 up_proj=442a4e mlp_act=213691 down_proj=8f228f resid_mlp=4a64cc
    step_logits: d03b7015e50c62bc
    generated: 18 24 24 0
    argmax: 8a7e3bf47bb4c30c64d3c0969e7bdca88fed61d65914eca117faa9e27746d371
    witness: d50c72e77c6409c597f9eb0de7ed976b21941520343dc9ef51351f405fb17103
    p0: c765012bafb89368
    p1: c4257dd7c3b2268a
    p2: bf64dfa299671959
    p3: faccd2d919a60d30
    p4: 29de6d5c62f3c936
    p5: 1f255c15c2a7865e
    p6: 6da704f87773ce00
    p7: 647db2bbe49190b4
    p8: 5bf0160b3c08bebe
    p9: 4e9c432d87118d2c
    p10: 6289c60c1b01a964
    p11: 7ec9946271e427ad
    p12: beb4f71dfa45e859
    p13: 36fc129d2ca913c4
    p14: c4b524dc4d8c32cc
  families/qwen3-moe:
    input: 856bef7c6645c29c
    ids: 15 11 15 26 27
    embed: 0f612508e1c4f393
    ln1: 59d13066b71ad0f2
    q_proj: 4382cca5c4462985
    k_proj: 9e7b86843175566b
    v_proj: c0f0e9837948405a
    q_norm: 1f1b560c33672130
    k_norm: 7bfcde146e9c3160
    q_rope: 13a31714dee9c480
    k_rope: 1fba2012c6810883
    scores: 86365a378252983f
    probs: 26404e79bf401171
    attn_out: 37d1f6037d24a828
    o_proj: f65ec5bc4cbe18d1
    resid_attn: 0dea31c68c6d8bdd
    ln2: b660f0b9bb07d807
    router: 45862ca11124a597
    route: 0b0b12de6a63161e
    expert_gate: 07a590ca7e003011
    expert_up: 99db9973eeaefb99
    expert_act: a685d326511c2921
    expert_down: c5003c0a895c0ce3
    moe_out: 90ea11839b4fd445
    resid_mlp: 8ebefd1b7d066d4b
    final_norm: fa79d912ef431d51
    logits: 83441f4c6bb310c5
    first_layer: embed=b8d458 ln1=342b0c q_proj=0ff66a k_proj=f398f0 v_proj=882130 q_norm=7b45fb k_norm=95cdff q_rope=27c9df k_rope=ecc7a1 scores=f1dfa2 probs=15ec86 attn_out=d68c53 o_proj=74ff20 resid_attn=6f9a5f ln2=bb3b4e router=db8749 route=d88ed3 expert_gate=e589aa expert_up=722ba1 expert_act=e3f2a3 expert_down=d2986a moe_out=72c6a1 resid_mlp=ff06bc
    step_logits: 87e553e87d20cc54
    generated: 34 28 18 18
    argmax: 69803512e729bf6068652e8b27e7ddb625098546a808b25e32e16624848a8192
    witness: 716728a94bbe4462abb46af81c66129c4252a9b8a442205ef861e61ac875806d
    p0: 08a892e2bf7e2da8
    p1: 652b64c43e481cb1
    p2: a404f5e0aab397df
    p3: a2797e17a31303ac
    p4: 78bb1723fc00b085
    p5: 787e4569625afe5b
    p6: aef4e0fb19c6e087
    p7: c9ab17a60101e85d
  families/qwen3-moe-undivided:
    input: a078c08d746233c0
    ids: 8 26 21 17 26
    embed: c179f0a549877096
    ln1: 0ca5411345309a86
    q_proj: 5505ff541ca224c1
    k_proj: 736ec9059ae79972
    v_proj: 1c815039ac37b7e9
    q_norm: 44714d3675c0bef0
    k_norm: 3249042cd37be380
    q_rope: 73fcf8e6522d0107
    k_rope: 289b8ed8d0f6b715
    scores: 444984e2b8e592f7
    probs: c47cea6722289552
    attn_out: 607282d0a8415aed
    o_proj: 1500d216d4cf32d2
    resid_attn: 622bc49c0d7e4db7
    ln2: 30bb1a0702fd77c3
    gate_proj: d14d585cce923f06
    up_proj: dceeda244a3d83f0
    mlp_act: 82de9fa0728d181f
    down_proj: 29bb23e3f032bf8a
    router: 40fecab1dca6af8b
    route: 38ca9c24b9463741
    expert_gate: b609edbb0208f9bd
    expert_up: 484331e805b62a51
    expert_act: f1b3b491bc497358
    expert_down: b48ca1287c470ea7
    moe_out: ad7e184d824ef34c
    resid_mlp: 49a3e69cac812f3e
    final_norm: a3e93553b1f1939a
    logits: 60368020ed689e00
    first_layer: embed=829934 ln1=65c73e q_proj=e8c6ee k_proj=0a4acb v_proj=99538b q_norm=7bb1b6 k_norm=fdfdd2 q_rope=d6494a k_rope=cca9e3 scores=82b0a6 probs=bd7d22 attn_out=705f0e o_proj=741e2d resid_attn=0a2e9d ln2=9388c5 gate_proj=366e36 up_proj=ba3dfd mlp_act=98b3e8 down_proj=8ebebd resid_mlp=21604b
    step_logits: 1abd1abae1aa919b
    generated: 6 6 16 12
    argmax: edb4bf680447b86711d0eb81610838d3a9c95db17c9b79bc563f9d09b2ec3862
    witness: c39b54d9ed2a141c31a9bc38d509f30680ee1d3742fa5c1ae228a177b59c7adf
    p0: 0f7fb42c46b6a9df
    p1: ce37f687b5e823cf
    p2: f1ae851e6a00a72a
    p3: 98a458e44c1cd49a
    p4: 37691704e35304dd
    p5: 8e88c5e2df24ba16
    p6: b04da3f25b39af4b
    p7: fd234ee71a5b2219
  families/yarn:
    input: c2511796d01e5f4f
    ids: 1 8 25 33 38 12 18 30 26 4 16 2 36 0 36 39 1 5 21 31
    embed: 75cf66b96721f8ff
    ln1: 3483fd4dcfa15789
    q_proj: 431f65c98fab6e31
    k_proj: 924ee3096519dc6e
    v_proj: c599b192f46cf1ed
    q_rope: 4633155595a41ae1
    k_rope: b2703ea455b217be
    scores: 734d2080b6279d18
    probs: a3f3a8ac87db5872
    attn_out: 16069f38dad48c3c
    o_proj: 85b22fcf136761e2
    resid_attn: 1cb954805095a1c4
    ln2: 8583e14ccbcc3384
    gate_proj: 078d3e9b1472a67e
    up_proj: b88ffbdb59433a67
    mlp_act: abc6634c27dd15ff
    down_proj: e9517a28bae54927
    resid_mlp: 2e63c7587457b4d1
    final_norm: 15b75c7f32ee4ec5
    logits: 9303efb027057e22
    first_layer: embed=040760 ln1=89691a q_proj=7579f8 k_proj=5fda7d v_proj=686f40 q_rope=5e5388 k_rope=586a68 scores=083adf probs=0b4b2e attn_out=5e17f8 o_proj=18c4e2 resid_attn=6b4655 ln2=dc5ba9 gate_proj=732f45 up_proj=c5384d mlp_act=2baebb down_proj=70f612 resid_mlp=a893b6
    step_logits: d40b349fcc79caaa
    generated: 0 0 6 7
    argmax: 4fdb841db76819fc3094b38edf9ac36769721e58bff336e01c1c192d92aceb82
    witness: 39ddf3f41d09cf92aa03e1596a24c54160c96e59485c13f2ae69ce31b24fbf05
    p0: f978c25dc6de2bfd
    p1: 7a3223bf0ad2bc52
    p2: 8e62c696486bb682
    p3: 2bb0dd9b42a38e66
    p4: 53d482068085e160
    p5: f12e45ecca15767b
    p6: bbed75cfcdeee258
    p7: eeed5241e31c2775
    p8: a92b187338a53dae
    p9: 942cbcfea4c53bcc
    p10: 1c3d0dc851180349
    p11: f5636739aa693bac
    p12: 3844f61f919d140b
    p13: 995ff69b6f700083
    p14: b8fa847c04e9dd58
    p15: 62183af2ab9db98e
    p16: 314cb4fc4c1d50b4
    p17: e93fedf34243d9ec
    p18: 5c4e9502521bec9b
    p19: 88b7a44b5395f9cf
    p20: c0a966dc2df9ec62
    p21: bcf3c6f862ec8310
    p22: 18951b6adc81383c
  families/yarn-given:
    input: b87fffeb2cbdc6cd
    ids: 5 1 35 9 15 23 32 16 10 9 5 36 8 20 30 34 29 4 6 34
    embed: 1f29a91de89c0e83
    ln1: 1b5baeecf91af683
    q_proj: 2ad09892949e2e26
    k_proj: ba981192c6c34f8e
    v_proj: c2883aeec7c834dc
    q_rope: f8ff7a8b42c717eb
    k_rope: dc04c0e4aa2476e6
    scores: 670d5648a249a951
    probs: 7528a1c01df9dbf8
    attn_out: 48ce6902c4caab1b
    o_proj: bcde2d88f4379109
    resid_attn: b3124a30d2a68f5b
    ln2: 369b6c61f81d61bf
    gate_proj: 2da486cf9f2ed7f1
    up_proj: 5c24035c008898d5
    mlp_act: 464cb7dfb53cd02b
    down_proj: 327859d573640aa7
    resid_mlp: dd39d0e669ae64b6
    final_norm: 49d5fb1b6f941c09
    logits: f314fe2dbb555b09
    first_layer: embed=50225a ln1=af6738 q_proj=b157ca k_proj=014e3a v_proj=a2ed72 q_rope=f0cbf5 k_rope=73045a scores=4d7680 probs=f95de4 attn_out=7ec0a1 o_proj=b72f5e resid_attn=2dbbbe ln2=a6d5c7 gate_proj=cad91f up_proj=1f7319 mlp_act=86da27 down_proj=c79794 resid_mlp=518061
    step_logits: bbd8f8c1a5c62bfd
    generated: 10 0 27 7
    argmax: 0b30f13e432d1f9dec0f8c61a203a73e0c194f26b837a6ca4f9765bb6f6036ff
    witness: 91bdf51caac03aca962c1423e31d853ac9dae94c133b474be7093e48f9dd9052
    p0: c63435b32a1c53d3
    p1: 53083f994f506525
    p2: 128054c2a04d8fc4
    p3: e295e7a52cd35168
    p4: 6a41f69e476e463a
    p5: 1234f7af99119528
    p6: f3250f614cd8cb18
    p7: a0a2db06364befe4
    p8: 04df5f1771bcb336
    p9: 79b0d4f3dfb41f12
    p10: 108576bb64d09cde
    p11: 6e9863623c12cca4
    p12: bf2ed5442f19525d
    p13: 34079455f29295f6
    p14: 07ae434a0ea95e69
    p15: 5d287264f937aafd
    p16: b1825d116214bd2a
    p17: e9522a0cab53b04c
    p18: 57921581fd83ecd6
    p19: e2c99a9672df0f06
    p20: 0103ba4ddbaaf759
    p21: fff5953377144648
    p22: 4d301a7a335230a5
  gpt2-124m/prose:
    input: f56e255827c368d0
    ids: 7454 2402 257 640
    embed: 64df0d63d4480ea5
    pos_embed: 8855016260afc67e
    ln1: e7eb30e608cb2c22
    q_proj: b2f19c509e16507c
    k_proj: 2b6c392b2a303c00
    v_proj: 6634c2a2d47ccdbc
    scores: c8dbca94c9c6efef
    probs: e334639d1706e1e6
    attn_out: 62e340f6fb6ab401
    o_proj: dac6a6b896d5b68e
    resid_attn: deef82673e8166b2
    ln2: 0ed714e83b9770a5
    up_proj: 72108324d9e4225d
    mlp_act: 49b547100ec8537c
    down_proj: 96be61cacb9fb7fc
    resid_mlp: ae5cefa573af9713
    final_norm: 6aa4df43c25f6b5a
    logits: 3934a1e15c023cae
    first_layer: embed=ba7b48 pos_embed=358b2b ln1=cb5506 q_proj=ba51f8 k_proj=0af58d v_proj=12776c scores=68d495 probs=3c2bed attn_out=046541 o_proj=cd1c76 resid_attn=c3a089 ln2=36b935 up_proj=63638a mlp_act=308737 down_proj=555a63 resid_mlp=aab291
    step_logits: 1a882c2c8f511fba
    generated: 11 262 995 373 257 1295 286 1049
    argmax: e758e42de8c025297434984d343d38d15124c3f7ba67fc4fcefe6c81c548f63f
    witness: a8d64b48739aaa45ce3af44e837d72928ddc6f880cf3150323d46f1f7a708b59
    p0: c9820d102a16d251
    p1: a6b642b82a39e8e8
    p2: 1c65f852c427f456
    p3: fcaf4eb55ff4a075
    p4: 744fd254650cb01b
    p5: 473e8a6c6015ce40
    p6: 2f03f2e5ce48a8ef
    p7: 2506473f662ebf70
    p8: aa1377d40f672d57
    p9: bfc9dc50b86bed45
    p10: f889d76f1e46ba23
  granite-1b/prose:
    input: f520e59494f19d66
    ids: 9297 12683 312 1133
    embed: 0568ab63d36fade3
    ln1: a9107757c3657687
    q_proj: 8ed961e91f705256
    k_proj: 41d2f65b949b0a70
    v_proj: 65d136a9e80b76e5
    q_rope: 044e5e9c43f5c196
    k_rope: b73a896ad968c8b0
    scores: 15c3fa6e957e528d
    probs: 4d702fda686ce370
    attn_out: 24e56ea31fed73c4
    o_proj: ca2d0c83485d0682
    resid_attn: e2895c2a35fe03b9
    ln2: de7ed98707f65dee
    router: 737ef55538a7ece0
    route: 3a0f7ec7239daa9c
    expert_gate: a8e2fa4d822aa7f0
    expert_up: c9b22f815d637a7a
    expert_act: 49e359b12b74e86d
    expert_down: 84410bd10c3215b6
    moe_out: 31be4bf822e72cd3
    resid_mlp: d900cac1ca49eafc
    final_norm: 42439d8aff36c6dc
    head: 7381780714add872
    logits: 6fad11fd3028cb66
    first_layer: embed=ebcf83 ln1=9a81aa q_proj=1c86f4 k_proj=f3f7eb v_proj=885241 q_rope=0282db k_rope=6db219 scores=33b92a probs=6dea03 attn_out=4c893b o_proj=72bd04 resid_attn=54a796 ln2=03b0bb router=914ee1 route=321e54 expert_gate=5326f3 expert_up=768564 expert_act=f16f99 expert_down=8be1ee moe_out=2d563c resid_mlp=64058a
    step_logits: 453fad3f394c6ed3
    generated: 30 328 312 13260 9019 30 9019 12008
    argmax: fc6c4ce602824cc02956d6095f96330973f005dd51615f4012763af4ebc354a6
    witness: 751c5c225d04eb833f4cb3599d07c76f38e7bb18814bd9e3166b7f00b481f889
    p0: 6ba3882a157a27cf
    p1: 2fa6a94501eb8e2b
    p2: 67d6fbd491e8186b
    p3: d3bf49efe967b747
    p4: 3ff96579401c0b98
    p5: 0df786c4826b49c8
    p6: b3dce7ca2657c71b
    p7: 7958e909ebaee820
    p8: f3776c1021d319e3
    p9: 7a4da4aaa209fa22
    p10: 4baae188df676c92
  ops/add/greatest-with-specials:
    input: fcfecbac4bf47a0b
    out: 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F800000 FF800000 7FC00000
  ops/add/infinity-with-specials:
    input: 1458aaada4c1a48c
    out: 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7FC00000 7FC00000
  ops/add/large:
    input: 2d210ce94aeb31ff
    out_sha256: 2b6f975cda4786c7d5b5216c41608670b07f24dedebf10495df192943c80a329
  ops/add/minus-subnormal-with-specials:
    input: 6f40d69d9c9d6798
    out: 00000000 80000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/minus-zero-with-specials:
    input: 8adfe645e952e519
    out: 00000000 80000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/mixed:
    input: 3751cd17195e4e3d
    out_sha256: d6631f6dcbb7e2a6651a8c1534a41d1d92a5eebfe75d8908e5765dcda88629a0
  ops/add/nan-with-specials:
    input: b363014a52ad88f5
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/add/near-one:
    input: 6c949aa12ef35e9e
    out_sha256: f1bebfa19a13a6811f3b8b66edbe5d24aeaa4694dc1e95fcb741f10165b0be34
  ops/add/plus-zero-with-specials:
    input: a48e8584a2f5a7c4
    out: 00000000 00000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/position:
    input: 2428f4007d93a8a0
    out_sha256: ae189de885e03c3b4a504606b004e343c2af598180ad95c958e440613c5e8264
  ops/add/self-test:
    input: 651b5d2b1c9d266c
    out: '00000000'
  ops/add/small:
    input: 68042fcce08f7066
    out_sha256: 47418b27792b45f2796ab935d681899dabd16725516b3d5e3f7e08e017b7eed8
  ops/add/subnormal-with-specials:
    input: 184c8071c5773383
    out: 00000000 00000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/ties:
    input: 75a067095d4a9ac2
    out: 4B800000 4B800002 CB800000 3F800000 3F800002
  ops/add/underflow-both-tiny:
    input: b370cdbbeda46076
    out_sha256: e56986df65e927624d1cd781496f4f162fb89b97d4a551e136827ec804450784
  ops/add/underflow-tiny-and-huge:
    input: 41fef1e1399c02ca
    out_sha256: ec02d3b385198b30b1d272ec4be0e68c77e8cf93647c2ef64eb0b36bd9b28adf
  ops/add/underflow-tiny-and-ordinary:
    input: 222750e8671c92c5
    out_sha256: 50ad8558a6bf3b8f796e6ccb95cf5ef8cd016aca267c8328715b212ef2b53a6b
  ops/argmax/all-minus-infinity:
    input: ce5309cc80147aa0
    out: '00000000'
  ops/argmax/all-negative:
    input: f19c2f40b6b0ea9f
    out: '00000001'
  ops/argmax/infinities:
    input: ce33a8fbea43a2d3
    out: '00000001'
  ops/argmax/last-after-16:
    input: beceb101de346136
    out: '00000010'
  ops/argmax/last-after-32:
    input: dd87564b1ed7ee31
    out: '00000020'
  ops/argmax/last-after-4:
    input: c56974698871671a
    out: '00000004'
  ops/argmax/last-after-4096:
    input: 85d93978dea4a59b
    out: '00001000'
  ops/argmax/last-after-64:
    input: 9567bbf3295af00a
    out: '00000040'
  ops/argmax/last-after-8:
    input: e11967e231737627
    out: '00000008'
  ops/argmax/minus-zero-first:
    input: 6c543df00b033bbd
    out: '00000000'
  ops/argmax/one-ulp:
    input: 3537e5b6d004c26b
    out: '00000001'
  ops/argmax/plus-zero-first:
    input: df405c637d7f67b7
    out: '00000000'
  ops/argmax/single:
    input: 7ddb6377549e340f
    out: '00000000'
  ops/argmax/subnormal-is-zero:
    input: bf4f1928459bede0
    out: '00000000'
  ops/argmax/tie:
    input: 6548d2d1513b5685
    out: '00000000'
  ops/argmax/tie-15-then-0:
    input: 456915bbeeeb2b09
    out: 0000000F
  ops/argmax/tie-15-then-1000:
    input: 7821c267791808f0
    out: 0000000F
  ops/argmax/tie-15-then-4:
    input: 50b84de872ac8660
    out: 0000000F
  ops/argmax/tie-15-then-64:
    input: 6ea6f4fe3b568cbf
    out: 0000000F
  ops/argmax/tie-3-then-0:
    input: 8426ee0c88419a20
    out: '00000003'
  ops/argmax/tie-3-then-1000:
    input: 322c781359563dc6
    out: '00000003'
  ops/argmax/tie-3-then-4:
    input: 5e624dd0851edfae
    out: '00000003'
  ops/argmax/tie-3-then-64:
    input: d55760c44b9d91ae
    out: '00000003'
  ops/argmax/tie-63-then-0:
    input: 264d4edd0424ffae
    out: 0000003F
  ops/argmax/tie-63-then-1000:
    input: c2c4a04590dbd4b1
    out: 0000003F
  ops/argmax/tie-63-then-4:
    input: 3cb8862b4aa8bd2f
    out: 0000003F
  ops/argmax/tie-63-then-64:
    input: e725b6b33efe9508
    out: 0000003F
  ops/argmax/tie-7-then-0:
    input: 1c0887680e25de4c
    out: '00000007'
  ops/argmax/tie-7-then-1000:
    input: eaec7d2e25be2570
    out: '00000007'
  ops/argmax/tie-7-then-4:
    input: a11806f230ebaef7
    out: '00000007'
  ops/argmax/tie-7-then-64:
    input: 966ae2d12ae63637
    out: '00000007'
  ops/argmax/tie-later:
    input: 3054361e3a82deae
    out: '00000001'
  ops/attention/head-24-positions-1:
    input: 4446748afb245664
    out_sha256: 66184f65cc14b627cb07c21bd92a4df81a4af91082b21f5b1ad5f6f8fd72483b
  ops/attention/head-24-positions-2:
    input: 5de24fdf3501ed38
    out_sha256: 9842993c33fbda0caf45a37e45836f0c58094a38a2df728e892a46b2c8c6ac19
  ops/attention/head-24-positions-200:
    input: 83eea784379ca09b
    out_sha256: 08fd3de86c5908de0c6d199c5d3d0f007920a33379ee2be7e3c5f04b2e010765
  ops/attention/head-24-positions-3:
    input: ceae34e1be1e3ac2
    out_sha256: 0ac70dc19bd2038b47f14b9f9b4797373014694e607de3000310978a37f84cf5
  ops/attention/head-24-positions-33:
    input: c896bb5e5969a7db
    out_sha256: 6277493f49db267169efa14415e61c92f1c707781021fa4e1a9a605228f23ab6
  ops/attention/head-24-positions-9:
    input: 70bf100f110d5afe
    out_sha256: f8fad217c8e79dfc143f033dfc08dcf73a4668bfe853bbca1fc4c40c8c84c2fe
  ops/attention/head-64-positions-1:
    input: 923e77b6c64a4dea
    out_sha256: b48b3481b51d661fbabb7c428b1e8a042b782285c19f0f0329fc6028dd47f1c7
  ops/attention/head-64-positions-2:
    input: 8f3a7f0235e2b47c
    out_sha256: fd06ae85a6c55b028b2270ab81fac69cc0138ba352252c96c19a7cba1afb743a
  ops/attention/head-64-positions-200:
    input: bbef412d4cc54536
    out_sha256: 7c81b9c481f0837c1d595c420f6fbb454d7af5cda26d73e1cefd3dd5e2ebb9dd
  ops/attention/head-64-positions-3:
    input: 79b24d6c9eae20f2
    out_sha256: 8a0de4ac973002cbcf5bc9eb52ad2d065d6a42671ef1070db7a6d38008c75254
  ops/attention/head-64-positions-33:
    input: 19413f1c4499c016
    out_sha256: 3f806167e3a32fa65d823d603542227d5bb21b5e6ec610e0d54e73c8bcd570c6
  ops/attention/head-64-positions-9:
    input: c7f3d0f9ee988a29
    out_sha256: 62e39eaa52ee0005fbeb4d393cf2a565917853b95ab023e99f3433cc3b0a9cf4
  ops/attention/head-8-positions-1:
    input: 561b94e37144b62c
    out: BF0B8003 BF532026 3E8B5A3A BD8BC8B7 3F117708 3E74814B 400C3174 3E1125B3
  ops/attention/head-8-positions-2:
    input: fd703fcc37c6f602
    out: BF2C6B56 3F7C64AC 3E0CFD4B 3E4F0242 3FFD5D11 3F6206BB BD837B5B 3CD6E580
  ops/attention/head-8-positions-200:
    input: 0fcf83d42efb1093
    out: BF71BC88 3DD6AAB6 BF055B59 BEABE9C0 BDA5D918 3FB9FE21 3EC88430 3F748FF3
  ops/attention/head-8-positions-3:
    input: b2dc17b2d2a9f886
    out: 40057591 BE3DE875 BF2D69EB BD806BB0 BE9940F3 40212990 3DF5115C BD9750B4
  ops/attention/head-8-positions-33:
    input: cc258fb04334f000
    out: 3E18950B 3F1272C4 403ACC8B BD4B7BF4 3F8C83D3 3EEDA9A5 3E34AFE3 40122B7A
  ops/attention/head-8-positions-9:
    input: 806fe66debdf1a38
    out: BF066E10 BE12A7C8 BF41022C 3DE5D30F 401954E8 3EC83A29 BF50BA39 3F9EC2DE
  ops/attention/head-96-positions-1:
    input: 91dd0f9d661b06c2
    out_sha256: 69bb0bbdc8cbd1e02b4cc74dab80a2be81de9199c25121f586bd5014f4977427
  ops/attention/head-96-positions-2:
    input: b2e7bde768d36a0a
    out_sha256: fb8dfd29b537a04cd410d1133b1ccf351d8460865f32510e3667d1c9e08bc259
  ops/attention/head-96-positions-200:
    input: ebedc3bb03eb75c2
    out_sha256: 76eb203f08c342996f9b28f052473a1d8a332b1c1322e306d08fbf3acab1f145
  ops/attention/head-96-positions-3:
    input: 93430f1965169b19
    out_sha256: a1a5cfde675491923f1f84e23bd4dea85235cdfb1d53072d0d9c69037e6fdbdb
  ops/attention/head-96-positions-33:
    input: 61ec1f7e21030370
    out_sha256: 1c21f8cd94ed4e872ae9726a0295def5fea6938cfb98f8b153aa4728585c483d
  ops/attention/head-96-positions-9:
    input: d540fd43b4a172e4
    out_sha256: 60218cbc8be8ffbc1c059cad57ae155ebad04ab412c63c18bf1afa1954b0e2dc
  ops/clamped_glu/across:
    input: ba4bf88ab6e75784
    out_sha256: 9ce145573314ddf402f6d5755ee70747fc1e95ebf87d6b20b7159487d56c557b
  ops/clamped_glu/within:
    input: b6b3ba370abe0947
    out_sha256: c7680ef7e389e292016bf7eee635b66e6c10b7af876e65f7cc56802bca243f69
  ops/combine/1:
    input: 85e0c30c6953a955
    out_sha256: 8784aade92e0ac8f49c1ee61c559a507ad58f3abe2f779dc0549a36ef9327d1b
  ops/combine/3:
    input: 1648d81c79887d96
    out_sha256: 9eae888f5e1054a6bc0aec91443e6457c40c3b1a14154dab41c31acea4f55727
  ops/combine/8:
    input: 7ecc008d3cda8e6e
    out_sha256: 8a2b69236b16ac0d18a253ac61635a13a32cf4bc01077e7dea321c793e0f2995
  ops/cos/around-half-pi:
    input: 96211976cecc0011
    out_sha256: 06d54733b9398b3f9930e8ad572d77006f6fc2b57ad02f931a9050e7a25dbfbd
  ops/cos/around-minus-half-pi:
    input: 03c0c1fd8902b7b4
    out_sha256: 06d54733b9398b3f9930e8ad572d77006f6fc2b57ad02f931a9050e7a25dbfbd
  ops/cos/around-minus-quarter-pi:
    input: 2ab7d0ebbd95d9fd
    out_sha256: c2106c904250026cbe9a0538d6fda1ce46c9cee3ef43f871158d56600eb3a588
  ops/cos/around-pi:
    input: fa3e7d1a95fd2532
    out_sha256: bcaf3e7e9a8dec5cd26e35effbfebbedee051dc6ee84fe23f78c9d00491287f9
  ops/cos/around-quarter-pi:
    input: a34bdadf276f40d9
    out_sha256: c2106c904250026cbe9a0538d6fda1ce46c9cee3ef43f871158d56600eb3a588
  ops/cos/around-three-quarters-pi:
    input: 2970b8bce5c1c32e
    out_sha256: f05d629bb5c8a0d10845de2f0bde08429f0f4f5d2b1878888bd29a1fa5eab2a3
  ops/cos/around-two-pi:
    input: 0328f953839ae0c0
    out_sha256: 2f20cd03c9cd392a406c56232b0ff93a15f6d6d7da79086bfa14f55d4a4031b0
  ops/cos/huge-past-32-bits:
    input: c233fb05548a7f3d
    out_sha256: ab04609421f7588e6cd635e9b83a6213a652bc4308942047ba580947ee445ae0
  ops/cos/huge-past-64-bits:
    input: aeba30e54fcf76a9
    out_sha256: f8f1d682c5d3429f67bafeee6d12c5c55644227df101cc410106ff39408e2f3b
  ops/cos/minus-2e-1:
    input: a777f4f611f4cd3c
    out_sha256: 011a0934b8168f638aa5faeffa0b16008b6e26a4d9b35470b8d529fe55636002
  ops/cos/minus-2e-12:
    input: ef89df39a32a789e
    out_sha256: f5e12f90e2cc28f7bf64278dd406a5dcf144205f29d7a5f87ff81b353b250a8f
  ops/cos/minus-2e-4:
    input: 5d4aff83599fd0da
    out_sha256: d982fabca705bc5fb10c3d9b7b96738279a6d5598c97bdb2144f7b73be7222a4
  ops/cos/minus-2e0:
    input: e25303ba7cc21005
    out_sha256: 496ff92f69e494b670572c99d88a1ba6c0b57fd395a28caae68cd10e01be0185
  ops/cos/minus-2e1:
    input: af03294644b206d5
    out_sha256: 9cfe1a0df35791a023febe7fb58c8786d44f00238eaf53d9714e4c6461d04a71
  ops/cos/minus-2e10:
    input: 3afa5ecfe2b00b22
    out_sha256: 0ebd5d32db8bf5cb951da76d6e274a86f9164ce38f82acdf8df40a21bf1fca9b
  ops/cos/minus-2e13:
    input: 2550d2d70f8f1004
    out_sha256: de08f472a462393e39b824be5e5d29380d8886197767d22c26475d9357586259
  ops/cos/minus-2e16:
    input: 71edf0f3d87c4dc5
    out_sha256: d60c638b05f821fec121e0058e24210c1d671104c8a5fa915a5f83404ec1e187
  ops/cos/minus-2e2:
    input: 01d8a545d7888d35
    out_sha256: 06f71934f5dd669d655c833b7bf72ca7e41aee53fe319551be70667abf00e024
  ops/cos/minus-2e20:
    input: d627c69dfcbd5aa0
    out_sha256: 93330b1e69155d16010cf7d6d264454ca41bf60863ebe60143641f8269a4018c
  ops/cos/minus-2e4:
    input: b63fada5359ce518
    out_sha256: 37a90beca49d0721e9b7c34e3d35a0a52d6ae3090f4737a0fe1d4450c5bfeed9
  ops/cos/minus-2e7:
    input: 0b1b1243c636045c
    out_sha256: 4de0e4fe4e53264aeed1c4eec0fb9a0810a22a3e4c90658db8894af32774d272
  ops/cos/plus-2e-1:
    input: 2c5ce60cc62fdc5b
    out_sha256: 122df6e955ada3cd6762eefaa86e5fda2de57873cab62046341f4787bd6a547b
  ops/cos/plus-2e-12:
    input: de8a2c915733472c
    out_sha256: 63d6aa3956c354ebeecf829ba913e186f6998d5dcff0dd95db82a9b363dd10e0
  ops/cos/plus-2e-4:
    input: 8bfe6f44eabfaaaa
    out_sha256: ccc87e2f391c4a841643cf92a5c9c04d6922ee43b7d86e826bbcf33cf0e8fcef
  ops/cos/plus-2e0:
    input: 3d4bf5da973b7a52
    out_sha256: 0de539e1abbf21c34f4886a46aa168bfe84c9fadd45dba405d63034f74db16e9
  ops/cos/plus-2e1:
    input: 186a9ea7392561bd
    out_sha256: 665ea2c1467f7c3a5d6a00268b063973edf7ab89392be57b9375dc6db359ddde
  ops/cos/plus-2e10:
    input: 59b47ecf5880e2eb
    out_sha256: bd08d186b5a8070fc821bbff0481c3c99f0654b03a127be7850e9d78a200c07b
  ops/cos/plus-2e13:
    input: d9f467d996b55ae8
    out_sha256: 4b58ce1a6d439d80e56fa83aca4aaf420c990745f3c72c5d8dbdf099799c3e69
  ops/cos/plus-2e16:
    input: 4fb457dbeafe95c7
    out_sha256: 72eff5d69bcf1142dded581e9c3e0646e7c39ccd492546cd29b4b83f84bdeb08
  ops/cos/plus-2e2:
    input: 27e0eb71fb884986
    out_sha256: f34ff087858a0f2174c8594eecfe0ae963cc311dce401d115d91f39c7a54b42f
  ops/cos/plus-2e20:
    input: 2aadeab1cb06614b
    out_sha256: e57f28f56b6a29976a376b7655fb4ed153abd70118ca6e5ac0c03f8645b2b8ff
  ops/cos/plus-2e4:
    input: 90b45e511c643307
    out_sha256: 4091fbcd45bb08e1078d0666ed26f1212d9ba9cc09d8073e11a0bbaadacc3833
  ops/cos/plus-2e7:
    input: 51dcc833b7349b9d
    out_sha256: b8084bdf7c761936901cc61436a75a4f6d4cff1e5e0d29432c22a17ca0adeb66
  ops/cos/specials:
    input: a17df1e3cb4b0f54
    out: 3F800000 3F800000 3F800000 3F800000 7FC00000 7FC00000 7FC00000
  ops/cos/tiny-arguments:
    input: dc94227bdd713f50
    out_sha256: fef951e6c76ad6a01b208af650ca6d95769bec840e009981c5ae1316a42c90b1
  ops/dequantise/MXFP4:
    input: ed0f4a78b979a0c7
    out_sha256: 61e7cc73f8e8b6f6aee63c17b88b984ec2bf5a9cc4d9ec969a781d9224140cab
  ops/dequantise/Q2_K:
    input: f5143d92342dbaa7
    out_sha256: 68496ec082294fd38f3b5555feca27f4f764295cfc44967574af5b5e9082b472
  ops/dequantise/Q3_K:
    input: f9744cc10d21068e
    out_sha256: ed7270fe77b1bc4175032e2d9b22a3fec7b7c23a3bc3986f787ac4a57a3171c8
  ops/dequantise/Q4_0:
    input: 5fb99b20a0e5d393
    out_sha256: eda4e577be534c21f71a4befdd0599d4962d38e7291d9700cd87b4a5502f32a5
  ops/dequantise/Q4_1:
    input: 63128d5dc4d6c7e4
    out_sha256: b5052a9cff096fc301fffabc11599a297a4f97496de7f643e000186107cd4a30
  ops/dequantise/Q4_K:
    input: 723776bd3d7025c5
    out_sha256: bf5defd980a5c58695edb180ab1a5f62f9794bc4940489689efdf0b699cb53a8
  ops/dequantise/Q5_0:
    input: 3d297341be81b84a
    out_sha256: 1563219143f7d5d74ef18acf213fec9b8e5b0183debf2c545f487e8c69b70448
  ops/dequantise/Q5_1:
    input: e233440b381fa32d
    out_sha256: 09e0099f6b2cbe56e12570f38d6778d925dfcc29faa782bfe0ce41eac7cbdb2c
  ops/dequantise/Q5_K:
    input: 6bec37058778bf6c
    out_sha256: 033c31274691648790b942aad50b2a66f6c246c29fa9925fdc86c4e28604b721
  ops/dequantise/Q6_K:
    input: b877a4d73071466f
    out_sha256: 5b3e9e3f4cabfd00c817b0f5160431638ce7f38e9f45972dbd681f4f011f50d9
  ops/dequantise/Q8_0:
    input: f02b42cdc4ecd5e8
    out_sha256: 923df262791434783191be5497f22ae787c47f3e1992334b4424bb8332bec6f1
  ops/dequantise/mxfp4-extremes:
    input: a93f5571d0542841
    out_sha256: cf8083c2fe855b7c443a0ef075851b8993a86974b5fbece88a5fbd7af57a1f08
  ops/div/boundary-stays-below:
    input: 78f33f23957bf039
    out: 00000000 80000000
  ops/div/by-24:
    input: 7184f041e612944e
    out_sha256: 42d20aed26d4bd4c9e1a5c34c88de701408b43e087423e636879ac6c747984c7
  ops/div/by-3:
    input: 89a13cb5a9fc1ad2
    out_sha256: 47b506eee896619b762660d373efe49aaefb3c9e1ca8e99730735464681920e0
  ops/div/by-576:
    input: 68272c8df7824ccb
    out_sha256: cbedbd9d04a7eb79f50e52e96e8b18683a17201b9a8884f2cab294f90108a32d
  ops/div/by-896:
    input: 3de5dcc7992be6c7
    out_sha256: 16a95db53553791678aea57519c6d4c73b04f300b2b2f937c64baaaa6bed5376
  ops/div/by-96:
    input: 80698b5afda5273c
    out_sha256: 56479871eabd8376d7f9ac6834dd1263ac97a2cf65e86f269a8d202c30147726
  ops/div/by-960:
    input: ee1dada6bc2243ee
    out_sha256: 1be857d189617e6e28c5faa4cdeb28923ca8ab2df06822591f7bbc546cae2115
  ops/div/greatest-with-specials:
    input: 9c21c14cd5353d51
    out: 7F800000 FF800000 7F800000 7F7FFFFF FEAAAAAA 3F800000 80000000 7FC00000
  ops/div/infinity-with-specials:
    input: c8d753dbb8b4df84
    out: 7F800000 FF800000 7F800000 7F800000 FF800000 7F800000 7FC00000 7FC00000
  ops/div/large:
    input: 0a6a4fcc68ebfa66
    out_sha256: 89b063b3bdee6669ab8baeddde991e9958769d9e33cb423222803624b183c409
  ops/div/logits:
    input: f5cf7facec316941
    out_sha256: 3c06fc9561297db7041edc71139a4760670afa2873253aa50e9ce1f149d72938
  ops/div/minus-subnormal-with-specials:
    input: d171197140585fb7
    out: 7FC00000 7FC00000 7FC00000 80000000 00000000 80000000 00000000 7FC00000
  ops/div/minus-zero-with-specials:
    input: 3812fe176b26b0b2
    out: 7FC00000 7FC00000 7FC00000 80000000 00000000 80000000 00000000 7FC00000
  ops/div/mixed:
    input: ebbe98b1d6953af6
    out_sha256: c67270467b3bdb3e5f943bb72bb60af564c2f7b5d467bcb5db315ce705322bf7
  ops/div/nan-with-specials:
    input: c55ed36a01978c80
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/div/near-one:
    input: ad9e8378846988d1
    out_sha256: cdbde9073e6825ed08197257215b58805021d181afc8ea1b8b7c74437d33d19e
  ops/div/plus-zero-with-specials:
    input: 0570b6e18c2de5fd
    out: 7FC00000 7FC00000 7FC00000 00000000 80000000 00000000 80000000 7FC00000
  ops/div/small:
    input: 7c3e294d2f1392ba
    out_sha256: 71f683338455929049029a7ba3618076258c7a815077d63656c97dbda99f7a66
  ops/div/softmax-weights:
    input: 657db33826ca39e6
    out: 00800000 00000000 00000000 00000000
  ops/div/subnormal-with-specials:
    input: b9975c2628b39798
    out: 7FC00000 7FC00000 7FC00000 00000000 80000000 00000000 80000000 7FC00000
  ops/div/underflow-both-tiny:
    input: 55a6952d7c2e3ec7
    out_sha256: 68085a7933100fc74f6a993e5842f632310e900caed7f753fe9905b650adee5c
  ops/div/underflow-tiny-and-huge:
    input: 742e80474a45675e
    out_sha256: 6ff372d686305c5a619c7429acdf4e1d50f38f5bd8776b57525b5cfcc2fb89e7
  ops/div/underflow-tiny-and-ordinary:
    input: 307fb7f726f0ea63
    out_sha256: d7f852884029383b8d1d8c6ad76b6d4ccb34bc53f4f19bf523634d7957415f76
  ops/dot/absorbs-128:
    input: 05245fe5f05470b2
    out: '00000000'
  ops/dot/absorbs-16:
    input: 129db996d9f0957c
    out: '00000000'
  ops/dot/absorbs-32:
    input: e51e9ec30387389f
    out: '00000000'
  ops/dot/absorbs-4:
    input: 1e293a9795ae1b11
    out: '00000000'
  ops/dot/absorbs-4096:
    input: 379c6de73be83c29
    out: '00000000'
  ops/dot/absorbs-512:
    input: 2b0b3bdde170323b
    out: '00000000'
  ops/dot/absorbs-64:
    input: f016bec43bc60119
    out: '00000000'
  ops/dot/absorbs-8:
    input: db300c686ba46bb7
    out: '00000000'
  ops/dot/cancelling-1:
    input: 043b9862760a26a7
    out: BEB28758
  ops/dot/cancelling-127:
    input: 2d4803f35164619c
    out: C5FA9EF0
  ops/dot/cancelling-128:
    input: 099e69c17709cb62
    out: C58AEC65
  ops/dot/cancelling-129:
    input: 6692e6c101c696c8
    out: 467ED629
  ops/dot/cancelling-15:
    input: b1c19f4c88d8cc23
    out: 44A614C9
  ops/dot/cancelling-1536:
    input: cb520d8ea4aae315
    out: C6F59B68
  ops/dot/cancelling-16:
    input: aeadf09b8d105d10
    out: 45E63CEE
  ops/dot/cancelling-17:
    input: 25ade09089a4511e
    out: C5D0170D
  ops/dot/cancelling-2:
    input: d64a0915c203a122
    out: 45A8BF37
  ops/dot/cancelling-24:
    input: becd17f36335f5fa
    out: '44971006'
  ops/dot/cancelling-255:
    input: 9acce9dad1e88f2e
    out: C5610213
  ops/dot/cancelling-256:
    input: a82a68b30759da32
    out: C5EE9EB3
  ops/dot/cancelling-257:
    input: c761da6383c9dfb0
    out: 477B9E3A
  ops/dot/cancelling-3:
    input: 77de3afe63c86028
    out: C4CD97AE
  ops/dot/cancelling-31:
    input: 83116b706c7d5781
    out: C61CFF42
  ops/dot/cancelling-32:
    input: 80c6c423c0a0f731
    out: 45DF4A48
  ops/dot/cancelling-33:
    input: 7d4762b8509fee09
    out: C666FD88
  ops/dot/cancelling-4:
    input: 0668ceed005f1f2d
    out: C4847D0D
  ops/dot/cancelling-47:
    input: 2b8765dc7ae2f64e
    out: 4614E9AA
  ops/dot/cancelling-5:
    input: 0afb9891f0d373f8
    out: C59C2900
  ops/dot/cancelling-576:
    input: 50609708682c41ce
    out: 4685B5BD
  ops/dot/cancelling-63:
    input: 591db0be9cc0b4bd
    out: 45A6BE23
  ops/dot/cancelling-64:
    input: af5bbf556adc3d5f
    out: 468A5893
  ops/dot/cancelling-65:
    input: 48671ee162955b52
    out: 45B3FA2E
  ops/dot/cancelling-7:
    input: 8817f6a94eb94b13
    out: 4561D211
  ops/dot/cancelling-8:
    input: d022809f5248dc9d
    out: C3175120
  ops/dot/cancelling-9:
    input: 4d015cddc4706ba9
    out: 425139B8
  ops/dot/cancelling-96:
    input: 26934652504ce439
    out: C6512736
  ops/dot/length-1:
    input: f3c924078a96f0b9
    out: BFD7BA09
  ops/dot/length-127:
    input: 6c30dd4d96a4d916
    out: 4022984B
  ops/dot/length-128:
    input: 10372f6b00887414
    out: 413CAE88
  ops/dot/length-129:
    input: '2136724147916968'
    out: C1C3196A
  ops/dot/length-15:
    input: 19ab81a327c278a6
    out: C02536DC
  ops/dot/length-1536:
    input: 5f7f144e379b3698
    out: 425F89E2
  ops/dot/length-16:
    input: 7303747014dbcd73
    out: 4083D62B
  ops/dot/length-17:
    input: f5aae73769ea8796
    out: C0D74FFF
  ops/dot/length-2:
    input: e5450ce3392cdf4c
    out: BD3DB830
  ops/dot/length-24:
    input: 8e662101280258cf
    out: C065C584
  ops/dot/length-255:
    input: cb9311c104b6bb1f
    out: C1D3128A
  ops/dot/length-256:
    input: dc08a3f09ff8ca37
    out: 3FBF4A49
  ops/dot/length-257:
    input: 0b898bd8aa8488c0
    out: BF52DE06
  ops/dot/length-3:
    input: 8a52420e16e6e1df
    out: BFCAAED5
  ops/dot/length-31:
    input: a5e66e8865e83ae6
    out: 41A13F7A
  ops/dot/length-32:
    input: 819483121e82ebbd
    out: 40678FC0
  ops/dot/length-33:
    input: 6fd974dc2da78a1f
    out: 411319D9
  ops/dot/length-4:
    input: aa28da831873425d
    out: 40B44851
  ops/dot/length-47:
    input: 960ecc5331600c8d
    out: C177DC2C
  ops/dot/length-5:
    input: a08f38400dd426f6
    out: BEF518D8
  ops/dot/length-576:
    input: 5f53c1936140086a
    out: C2DAA52D
  ops/dot/length-63:
    input: 60e1bde18f115592
    out: 41927DFC
  ops/dot/length-64:
    input: db80c0073854a79f
    out: 40FBF26E
  ops/dot/length-65:
    input: 5bb5c83f1e33d280
    out: 40CC63F6
  ops/dot/length-7:
    input: a74ab40b9296026a
    out: 4097ACD1
  ops/dot/length-8:
    input: dffdf5dea25d1d40
    out: 3FE875E2
  ops/dot/length-9:
    input: e9c2bd77ea5c7b99
    out: 40AE3543
  ops/dot/length-96:
    input: 74ae47e4295801b6
    out: 4074A456
  ops/dot/minus-zeros:
    input: 80c621e498c8e327
    out: '00000000'
  ops/dot/not-fused:
    input: 0c5164baa6380ae0
    out: '00000000'
  ops/dot/subnormal-times-huge:
    input: 5161a918a93703cd
    out: '00000000'
  ops/dot/underflow-129:
    input: ed078e68ce10acee
    out: '025357E0'
  ops/dot/underflow-16:
    input: 0896b4b3805b9799
    out: 81BBFC88
  ops/dot/underflow-33:
    input: 5bf1a7811482a60a
    out: 82A7101B
  ops/dot/underflow-4:
    input: 27dd2faf9a8b004d
    out: 0225B115
  ops/dot/underflow-64:
    input: f885bb8018ab4508
    out: 0291DBAF
  ops/dot/underflow-9:
    input: c613ba9a7683e8d1
    out: 0180E415
  ops/dot/zero-times-infinity:
    input: ae0b0997b8c5c61a
    out: 7FC00000
  ops/embed/hidden-1:
    input: 0d43970c1b4db9ad
    out: 3FA675FA BE35D77E 3E0AB5DF 3FA675FA
  ops/embed/hidden-33:
    input: 7e0d3b6742f58739
    out_sha256: c177e1289a046358b957e77a8c2f5b971586ecce252ccd21f16a841f76e840c5
  ops/embed/hidden-6:
    input: 995da3d96f7ac537
    out_sha256: 117240de935e7ead32dd224268d6c0cb76c9aa1b4739c8adacd3f48e6088fdc4
  ops/embed/hidden-64:
    input: 2a9a75fa9bb79c07
    out_sha256: a5078a885d2d4cf7f7f63feba0f2b2dd090daecae5b497f65fd731bb7e79d1e9
  ops/embed/keeps-subnormals:
    input: 88f3b9e92563ddac
    out: 3F800000 807F0000 00010000 80000000
  ops/erf/edges:
    input: fd57652ec1faa51b
    out_sha256: e056984b2489111b4e0ee6a3184e149fe9d2c8cb49f29eb076c2454a0486eb26
  ops/erf/large:
    input: 3899fd82665e541c
    out_sha256: 554328a1a91e0960a7004562c65d551854f78bbf137bccb8b56fe2e402f44cfa
  ops/erf/middle:
    input: 050287402fee9d27
    out_sha256: 22a76113d678a29a709f3a5013b1573e51201159f4eef85a6045f08a5a68e791
  ops/erf/small:
    input: eac1db62a83255c3
    out_sha256: 0e68a840aec770c2b68a86838c948ef5ac4e4fe5574084a6ce5e77d2b6999523
  ops/exp/around-88:
    input: 8aa61cdc72e6a93e
    out_sha256: a661a544f5caba61ba57b296b86ab000c25cd74341a14ef70b9bf4f1e29f8753
  ops/exp/around-least-normal:
    input: 348394bb592e77b4
    out_sha256: b6986da56bf54d4c4e13aa631da9bc99a9c6997c25bf4b8494a710970a2874be
  ops/exp/around-minus-88:
    input: 679d1c7697550bb3
    out_sha256: 076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560
  ops/exp/around-true-overflow:
    input: f4c1c5f95a05e0c6
    out_sha256: ea2eddb3d1b07dafe1dee05151480c633b1b4e8f56432de40dbb0801fc1c7054
  ops/exp/k-at-a-tie:
    input: 782dc99ebe316c8c
    out: 1DB504D2 43B504F0 44B504F0 4CB504F6 4EB504F6 50B504F6
  ops/exp/k-changes-0.5:
    input: 19ea2985034a63dc
    out_sha256: 3af51af11db271f7300cdb0c2b0ca493df4e59f919548d2cf9a2a408e7962a24
  ops/exp/k-changes-100.5:
    input: 9ea3948f2dcc4d98
    out_sha256: ec575ea05177071622ee7e763c2e23b2e936d9888ee3c5e12bdd13469e4bd1ff
  ops/exp/k-changes-2.5:
    input: 4c7b51a805fb0645
    out_sha256: 0cc16a4fa7c63410eb0fcca847ea08b56b6e831c74d64b464be26e1ca7e6d726
  ops/exp/k-changes-minus-0.5:
    input: 8636d9a70a3d8255
    out_sha256: 93263d56ee53c490d18a259cfbae734a5901f29ab5c3ddd95358d07df1c6f7d3
  ops/exp/k-changes-minus-1.5:
    input: 937ec6fcc135de61
    out_sha256: c328129bd3b52b01b305f908bf8561b3ddbb4abe24b18e0fe7591a5f28190aba
  ops/exp/k-changes-minus-20.5:
    input: 18a548c0a9641f86
    out_sha256: a7195d65d072da3ed714b19a8c783e1dd8197a18d68eb51f3e1aba082c99a3f8
  ops/exp/least-nonzero:
    input: 2a486b5cfb315ce2
    out: '00800026'
  ops/exp/minus-2e-1:
    input: 864021417c726d17
    out_sha256: dd78cbcd5b10e0863bfb4e59d089f41c6647398de74ef6a785c6d1210b6e5979
  ops/exp/minus-2e-12:
    input: 1bc3193b4f76ad2c
    out_sha256: 6c3e8dbc9d2cc4739c8189a2b87d8b4bf0e59fd8282aa621f8dd0975f85e2e52
  ops/exp/minus-2e-2:
    input: a8f93f16d01b90c9
    out_sha256: 2df23d071412476c0d8d10ab7e00960c876f5d0563f7147eb1a0c755a9e8dcfc
  ops/exp/minus-2e-24:
    input: 0d4a040f9538b3a5
    out_sha256: 54a1a77894c2b870c12a3ba5332a54c2f50d07266de02c72af98268c61195fff
  ops/exp/minus-2e-3:
    input: e43014ef0d2ef80f
    out_sha256: 56c328591a76f0031edcbf4d5c0a064b51691f8047c662f024d2d0f448cdb2b8
  ops/exp/minus-2e-6:
    input: 8c19e5510b7fc9fa
    out_sha256: 607b0775ba00ef5b7fc55b426f2a6cd9296c86a6e75632aff6a5e270b066537a
  ops/exp/minus-2e0:
    input: c8821d59fa4d92ec
    out_sha256: b81f4bdcee6d7ccb1770661aa05f920c98f3d8d94b04489933a90616835b515d
  ops/exp/minus-2e1:
    input: ca26a901d4df0803
    out_sha256: c5bb0090d11b4938e32d243e61dfa94afcce684f64f20388e3a4f5708d85624c
  ops/exp/minus-2e2:
    input: c2b2314a8c8eb456
    out_sha256: 81945b3e8ea8fc36b4aac654810ef67e292bca18b2e72ae1af64ab1804f4ed11
  ops/exp/minus-2e3:
    input: fd01f1559d987550
    out_sha256: 8d1c0353585861022fc286bfae56e418e5ad07fa2c7a1c5d0d232c6ef8a6c388
  ops/exp/minus-2e4:
    input: bd0a206a8f312e56
    out_sha256: 1b6b15e17401d9f459377648ad2832087ad2f906b1072169367283febeef139b
  ops/exp/minus-2e5:
    input: e07cb2e0d3d962a9
    out_sha256: 0cf750ca9665ff66323c14b45a65a808847f7745080e62916fc1f89715a2d869
  ops/exp/plus-2e-1:
    input: a7f84bfff2efd778
    out_sha256: cb0884ab3600d56bdde71f10d810df7fcb618018da8cb6c4481cc44b10578085
  ops/exp/plus-2e-12:
    input: 0f48419074b2841a
    out_sha256: f0d1106e9e56c0a1cbaf2f6c3e6fd3f885be6181b946763f274f57d86111d82d
  ops/exp/plus-2e-2:
    input: fc64a884003fc3c7
    out_sha256: a394047e76d62f9709a36d69367915f4e447b135deb60b28f6d15f922339ea9f
  ops/exp/plus-2e-24:
    input: 77c7c6408974bb97
    out_sha256: 6c475015de0379d8346eb8c478ca3b523b985617f82c97378faabae45f063b94
  ops/exp/plus-2e-3:
    input: 8bd41247c8896b3d
    out_sha256: aceb3200bf475a4d56be36ca1987c1fca49cd3ac8acfdafd45d562c3c637b7e4
  ops/exp/plus-2e-6:
    input: ec7ef6030c77fa03
    out_sha256: eb78182fd034b361e19ecbad4205dc2a0947dc9ea918e0c6840bfcc786630b96
  ops/exp/plus-2e0:
    input: 2b5ee28ce4fa75ab
    out_sha256: 223fc8799144986907d963c2c8ac9d6453749f68e01077e3765a9938f97d7a69
  ops/exp/plus-2e1:
    input: 5793ff387e21d801
    out_sha256: 40d8a075d12f1233b2e015fbad1a6a6ac1c18adbf2f76a44a09eeeb465b75deb
  ops/exp/plus-2e2:
    input: 097081ffc5994405
    out_sha256: 2c859a5fcad4b6bbad76d36671550f55ec4cc716f82ec65458182d4b07f602dd
  ops/exp/plus-2e3:
    input: a4224392f1aca76b
    out_sha256: 15a504d2eb511e829e05d02da67d03fc90df84419faec54c53c5a18624fa6c7d
  ops/exp/plus-2e4:
    input: 4cff9d9e25bbccfc
    out_sha256: 23417a52019c81a7c96eac29fc3af33912af1f1a0e6b0efa12e630f235da70dc
  ops/exp/plus-2e5:
    input: c74386055855ef2a
    out_sha256: 917e1d8976e1b682998a56a7e888766f7d467246a13aea786f48314b080a3ed8
  ops/exp/specials:
    input: 20f1976a3e337295
    out: 3F800000 3F800000 3F800000 3F800000 00000000 7F800000 00000000 7FC00000
  ops/exp/tiny-arguments:
    input: 33a47767a2c8374a
    out_sha256: fef951e6c76ad6a01b208af650ca6d95769bec840e009981c5ae1316a42c90b1
  ops/exp/whole-range:
    input: 3ea0b86d1c11c7a4
    out_sha256: 6962c42a3656ee77e7f625e588bcd0c01bf6f42d6af6445533d933b3a9971f2b
  ops/gelu_erf/edges:
    input: db49b9ffd5b2ac38
    out_sha256: c6989b7055d928747669a7d6c86db902f8baf928fc412625d97603fb7a03388b
  ops/gelu_erf/large:
    input: 2231e9493769f5d5
    out_sha256: 9ea42f771931e667f64d1cd9ce85b3a501b5377f0d10ba257d59b237daa73d8e
  ops/gelu_erf/middle:
    input: 59d8d43d6d2e4b01
    out_sha256: 65849b99f4b3ca5dfb5ac5d70c5c0bb9aefb17af71380ef4c70b0d16021c25de
  ops/gelu_erf/small:
    input: b8bce2abe79c63ff
    out_sha256: 6712253be28ee751285690a349a972407be87d89e0a5d137056c978f3fbddc66
  ops/gelu_tanh/edges:
    input: d3dcbf21f65a9302
    out_sha256: 41771d1a392f0fdc16b8d93abce4de99f4342c6c78659ff0fcabe62ddee862df
  ops/gelu_tanh/large:
    input: 23adebe7cde67088
    out_sha256: cd37ae1aee9d6ae08397095e2e964a7c4d27f3ff1a7ce8278fb857f440d3e787
  ops/gelu_tanh/middle:
    input: 49229a849879c3bb
    out_sha256: da39b79efec6b17a0b591fbb957e736f0d6a9f0aa818736e5460132aac40e08f
  ops/gelu_tanh/small:
    input: 06d222341611a5e8
    out_sha256: 6bc0920fe20dfec6f5b6aafc7bc4e271bd0c936c2fc869c10f71fa3954939bbc
  ops/inv_freq/head-128-theta-10000:
    input: d28655b1a0071b04
    out_sha256: 3864f701420445223ff234c694755b11571a93375801485c79edf8c057bc4cdd
  ops/inv_freq/head-128-theta-1000000:
    input: 809f3aa17303d845
    out_sha256: 02908dae2c15329014dd986fec8033e03427fba0935b04b864ab2bc75fe3bc44
  ops/inv_freq/head-128-theta-130000:
    input: 8c0c74e36e65dafa
    out_sha256: 3884a82980f1bba537fa8d6183f88802aad59e1991a9b129cdb51171fded7133
  ops/inv_freq/head-128-theta-500000:
    input: 2464330d7b3d927e
    out_sha256: a5a4738d4066eecc920523fae5478e521fcf7ccbcb42b751f0359c0d32bf2056
  ops/inv_freq/head-2-theta-10000:
    input: 848fb809af702d72
    out: 3F800000
  ops/inv_freq/head-2-theta-1000000:
    input: ad4bf9616b23b81a
    out: 3F800000
  ops/inv_freq/head-2-theta-130000:
    input: 5e1ff49d33d65731
    out: 3F800000
  ops/inv_freq/head-2-theta-500000:
    input: b67e88a6e785fea4
    out: 3F800000
  ops/inv_freq/head-24-theta-10000:
    input: 98c45efb12b97b58
    out_sha256: 8ad22bd9154b472050e7a0370667b9850961bcb6c95fa1bf0b085729a71f82e2
  ops/inv_freq/head-24-theta-1000000:
    input: 7dc2c124a21b89fb
    out_sha256: f21ca0e90ad159800a5d75424190bec6e4988f1212772c7a6f8bc6ecf8ddeedb
  ops/inv_freq/head-24-theta-130000:
    input: 5e7f4c23442f0cef
    out_sha256: c45bf18e90f91173a56d539640137a992bfe1ab998b1a63f13079f626b8891a7
  ops/inv_freq/head-24-theta-500000:
    input: 744ccc7afcfaff20
    out_sha256: 719cb6f555f86376703cd701f76baaa97532f517edb1d863b794466c766007a9
  ops/inv_freq/head-256-theta-10000:
    input: 2f76981419e70ac1
    out_sha256: 33bf1c9d8b4b15cb4478ec13f8113ead513c7bde6f14c7245d994ed38ccf1bc0
  ops/inv_freq/head-256-theta-1000000:
    input: 7e9df7cef3ffe02d
    out_sha256: 3b56ab9b83b9ccffdbea292d9c0cc408006f99866e278c6a75a072b1ad908b8c
  ops/inv_freq/head-256-theta-130000:
    input: 2439e08f6ab29b5a
    out_sha256: 7e86bdb154a4befbe4e83bbffd6b8f3fc3f3400640f634633a0032a8696e3070
  ops/inv_freq/head-256-theta-500000:
    input: bcd1e1909dc8cb5b
    out_sha256: 4513173c0847ea8d1cf4ce89a592513bcd55cfe69990e5c03d45b8dfb82a1367
  ops/inv_freq/head-64-theta-10000:
    input: 2637c74ae49815b2
    out_sha256: c08d974d8327e6a44fcda6a1da35f0d130dd8eef97f0661be8c8b437927954aa
  ops/inv_freq/head-64-theta-1000000:
    input: 6e895993a331fc43
    out_sha256: 33b4b06c37c6b5b54da225ac8de68db17e96131aef21c24ef16756e4c4d4d18b
  ops/inv_freq/head-64-theta-130000:
    input: 40643520755b5905
    out_sha256: a5cf95ef1627334c788cfc1b3d0ebe34f38cded5192d7ad4c8c980eed5f7d5fa
  ops/inv_freq/head-64-theta-500000:
    input: 07c80228bf7f5ca6
    out_sha256: 77ae1cf044b590289f069b80898863168ed0fe2e56d4f146c45a2984208e9a4d
  ops/inv_freq/head-8-theta-10000:
    input: e1cee1fc9a7d4568
    out: 3F800000 3DCCCCCC 3C23D70A 3A83126E
  ops/inv_freq/head-8-theta-1000000:
    input: 5692abdd8d4573ac
    out: 3F800000 3D0186E2 3A83126E 3804A2AF
  ops/inv_freq/head-8-theta-130000:
    input: bdb22ae755770d95
    out: 3F800000 3D57B640 3B35C3A1 391928B8
  ops/inv_freq/head-8-theta-500000:
    input: 3e1a2d2615b36e56
    out: 3F800000 3D1A08C9 3AB95D24 385F10CB
  ops/inv_freq/head-80-theta-10000:
    input: 18db59b8cb1ae9e2
    out_sha256: bfba2dc7cbd71abd8b998dd167a1890d3b2f65ba62c4cfd77c2951d55dcdd454
  ops/inv_freq/head-80-theta-1000000:
    input: 0844c78c731aefa4
    out_sha256: b485e9f0bd6e2d721136c9d92a46245711ad7a45a289d1fd7d15056351968edb
  ops/inv_freq/head-80-theta-130000:
    input: 79d20c2d207ed0c5
    out_sha256: 61dd81f558c7f769cea66959fb7504cbb9bb02149923728f1bd5379d57455c63
  ops/inv_freq/head-80-theta-500000:
    input: cb5f62a9a6030362
    out_sha256: a6acc8d4856f9ee3773e5c2c490bb55df180427046fb4b1375018b85770e4b4b
  ops/inv_freq/head-96-theta-10000:
    input: 7509cc330d4e32f4
    out_sha256: 53ccc673be1e24adf475186ffe23f86df3ca8b5ff490bb325f9ec9a8d804fde4
  ops/inv_freq/head-96-theta-1000000:
    input: 74ad9397d287452f
    out_sha256: 40112150c11d6ba1f3c851ab790f3a7282699a50d9df6da4e16b923ed104b282
  ops/inv_freq/head-96-theta-130000:
    input: 11a263a937176555
    out_sha256: 764bf1e2554575efd9d27ed7a3da2f58f3789b35ec0889a6885cba9a0e14106b
  ops/inv_freq/head-96-theta-500000:
    input: 45184ba53753cfb3
    out_sha256: 953ba8af888df994b4516848ebe59f1622aa031e0bc06d3780242b7ef0253610
  ops/inv_freq/normative:
    input: 076fc3e21341e7ce
    out_sha256: da9f6dcfde0425588815509e874515cdcd3d6b8818b6d0136590052e7bbf6f12
  ops/layernorm/any-2:
    input: 6c2bb07a5bb3ed35
    out: 3FD45DC5 BF9672FF
  ops/layernorm/any-64:
    input: 2088c0dfa40a0ec2
    out_sha256: afb1454fca6a55e76d9dfcf0a58b4c712a638c74f86c7ff5130b56a35d91dec0
  ops/layernorm/any-7:
    input: d73e6d6fc4f9864a
    out: BEE0AA99 C01201F9 3F9175A7 3FBE4250 40154E13 C0C9A142 3D979609
  ops/layernorm/any-770:
    input: 7464bfe526ab1043
    out_sha256: 1c11adc9a14e6a0c0d68131c7870c21aab59ca71b5410f206908161aa9407ed4
  ops/layernorm/constant:
    input: 99911e1e5e4348db
    out: 4012C0DB 3FF56656 3DCABC07 BDB0BEB4 3F88945C C05611CC BFE0A664 BF2ACFC0
  ops/layernorm/plus-2:
    input: d5bed0162601c3a2
    out: BCEF44A0 BFA426CB
  ops/layernorm/plus-64:
    input: ae9a64fcc68a4825
    out_sha256: e53e38485e9056ee4258e8e7f0d79a473a8541781d332e4657b2b6fe7edac1b1
  ops/layernorm/plus-7:
    input: 632afc3d7609fc20
    out: C02ECBD6 3FC6ED71 3F0D629D 3ECCD91F 4056A36A BF9DA3D0 C08D775E
  ops/layernorm/plus-770:
    input: b80282715236950c
    out_sha256: a1d019fd7f05f11f94f5c9793566ca7a79f6360c82ae3f3dfd3ceedac725d72d
  ops/ln/2e-1:
    input: 860ea238aa06f626
    out_sha256: 81703ef7a3e7e30aedc23b901928f8bba57f5e496b0bbc453226c40e3a02a53c
  ops/ln/2e-10:
    input: adf4a5682df51805
    out_sha256: daa85740626b267d5d216299b1c9f64a2db32e2c7789d7acfb5526ef874ab108
  ops/ln/2e-126:
    input: 36f3afe1b715e362
    out_sha256: bdbfe035c1b76eeb5f049ddbc5080d8193f77f2296a29c671d1c1b09dbecebb6
  ops/ln/2e-2:
    input: 9c3a90699d8db636
    out_sha256: b2b89265cbd2a20a6ff10332ac12f3584d93632f95f3bc442cdcfd68b92c2d2c
  ops/ln/2e-60:
    input: 4b1c67c186658b6c
    out_sha256: 5dbc214fc69d9f71209505f2c3c6beb3c25c311a03f0cd69c28d0f99de59389c
  ops/ln/2e0:
    input: bb576057f34b636b
    out_sha256: 8705acd7ba4e2945cfbbef07c1140e8e76763c562f390bcf782bced2b116d8ab
  ops/ln/2e1:
    input: 198134e98363056b
    out_sha256: 927034cd12d3775e0550061e54ca37466aa0f31babbd43fe98b662f2e83e9065
  ops/ln/2e127:
    input: 304995674dec7e75
    out_sha256: c919a4d1f080623f3190122a0df4c80946c26915a201e18530831d1a01306e9f
  ops/ln/2e13:
    input: fb71820e5d37c9fc
    out_sha256: 3a70832f05686d42021aac652b9ff9055fff5b63cc9e4386aa7f61c6239e4e73
  ops/ln/2e16:
    input: 55479804083655a3
    out_sha256: d18a1a4c316fbc9d21e1b463a6955584e972d83928025da428c123c57de01e33
  ops/ln/2e19:
    input: b68831bfc44ae731
    out_sha256: e96c0a4584261c424f82dd1ba456e4f1fdc6a7f6cc4208727136914f7ca3c75c
  ops/ln/2e5:
    input: 47ca4e059ff5afba
    out_sha256: 4830d8af55ee8757509f302f70ae815fcf90e87875f39cc9c4453fea21712591
  ops/ln/2e60:
    input: 042dca8aa06d20bf
    out_sha256: 4c604a3b7b7da779775de198e41a8b5421604feefc0a8e9ab58b43ebee8fdd9b
  ops/ln/around-one:
    input: 0a0338d4974f44d7
    out_sha256: 949a0e91ca07ce2a7f5868b7e8ca8dc3fc9c1eafdb1d002579dbb4fd8f27285f
  ops/ln/around-sqrt-half:
    input: 7f42d7dda04cbcc4
    out_sha256: 64235b10e8b6e57e69798a4fc4ba36b4586936765ba15ca924808dad14237abf
  ops/ln/around-sqrt-two:
    input: d219ad2adf404898
    out_sha256: afdaed25dd3eab720c261a94678ff1ccb5060f839a3d3669e9a7beefbe004348
  ops/ln/negative:
    input: 0449922d3a746aed
    out: 7FC00000 7FC00000 FF800000 FF800000
  ops/ln/other-thetas:
    input: cf809c61d4515335
    out: 41135D8E 412D1DD0 413C6796 4151F533 41682376 4176CC97 4180F1DC
  ops/ln/specials:
    input: 61deec328181afba
    out: FF800000 FF800000 FF800000 FF800000 7FC00000 7F800000 7FC00000 7FC00000
  ops/ln/thetas:
    input: 2ef1446a3103a88b
    out: 413834F1 415D0C55
  ops/matvec/15x1:
    input: 572396c628243f4a
    out_sha256: e01e217bbc5c21c16699820bdc299db5d7d36bbda8d20f0d0f83b5fa960156ef
  ops/matvec/15x129:
    input: faf290e46bee57af
    out_sha256: b18733a265d5058f4fb364f6409224d530f35c949cb28e110067b8c63b1aeb82
  ops/matvec/15x16:
    input: 2635f4ca4f2834a7
    out_sha256: 64b68a8dd8d1f00248d5a727bc2499a985756b610a76358a1ad8254f862e57da
  ops/matvec/15x17:
    input: df9ed0cf20eff068
    out_sha256: 429572cfc509102c359eee8ec7699623b7067a95306797e64ca807d915b4f9aa
  ops/matvec/15x3:
    input: a927765d2066bfe5
    out_sha256: 2a9d5db812cbbd12e492bfa29c650ab3ac78f4a519beb45ed60e1ed699d7d309
  ops/matvec/15x31:
    input: 94fd12e301476a6f
    out_sha256: 87c9ed67df7332a62c1b8f9b0ae0c90ff5ce99fe93abdbc1d5f49c390e9d95ed
  ops/matvec/15x33:
    input: 8070970e5fb1d7af
    out_sha256: 2f46b73302e11ae0bd46040c30e3b433341fdf908e765dac36fb86a190dd68c4
  ops/matvec/15x4:
    input: 08ef15cf3c57d147
    out_sha256: 22b9374b093f7eef25ba46dbbaacfb64c9d367fa4b26f01c4b4134a55838ad2c
  ops/matvec/15x64:
    input: c57b0988ca1dc84d
    out_sha256: 849fe824a4f1d17d315c96f8608c9cb24b91b38538d7f02bda62ed7bae0eb520
  ops/matvec/15x65:
    input: d18cd64210cd2740
    out_sha256: de0fa7c1ae773df1278af13499c7420caea51c081bfd07ab0562fc49eb60290f
  ops/matvec/15x7:
    input: f8406c5bd69eeb18
    out_sha256: b968838c4c30a4af254b831b2c8a477cf6bc2bd3786e54bb7775ef752344a274
  ops/matvec/15x8:
    input: eb3976ebd535fc49
    out_sha256: 88e90c7aec09dbf55af54157703027fcea1aa25a745d81dfec4f5727e0b38bf2
  ops/matvec/15x9:
    input: ee700c1c6b624255
    out_sha256: c764f4dc8b7090b9f1a0840e8e238fce79eaf6bc5fc4604130d4ffc2c99312dd
  ops/matvec/17x1:
    input: 08d08dd5b06fedcf
    out_sha256: d0ab033036b4ca9a5b245f9926150c20ae3e815de622f1be643254ce2a68d38b
  ops/matvec/17x129:
    input: 52b909a97d47ec7c
    out_sha256: 326009bfca6b7033ab1c24595984d0e122f725362324bc72e7efcd25cdf70776
  ops/matvec/17x16:
    input: 4fdb1676d6947f84
    out_sha256: d205131a403bde6132fd0ab2040da66a47bec33006d4baa595d7cc4e8e707508
  ops/matvec/17x17:
    input: dc80f83c5ca3de40
    out_sha256: 306e5ee7d0d21feab37a14bf445d0cc4f22ef042c30c5fb2c3a5b91155a2e2b5
  ops/matvec/17x3:
    input: 921b21aeba47be72
    out_sha256: ac06c3f94cf2e6a9b8606614caf9cb1d79d968754c9bb8a6a7ba4bad4800c164
  ops/matvec/17x31:
    input: 605636808340631f
    out_sha256: 13b042bc8d6439b753ac4c41ce99ddad10a7d0437d9bd6f45cd5658d0799eba0
  ops/matvec/17x33:
    input: a8e7727bb0fa2e99
    out_sha256: b9978d95db06667e4595b153952bbddccc24d4c20711262aa64d1c0e3ad8779d
  ops/matvec/17x4:
    input: 19172367f89da1eb
    out_sha256: 61b0699baa22378568dfe3674112b4ceb6cc430c5760c7966d270742e54e0dca
  ops/matvec/17x64:
    input: 417ff6f1536864ba
    out_sha256: 1b874db666d963ead78e8d52b6714666663bef7c216c6b27e50b9eb9f4d54167
  ops/matvec/17x65:
    input: 4e44088eeb1120e3
    out_sha256: d3e47b3cbf9738caacfa31c7e52f9a8696b0a72dd5932abcb108893ee87cb8c2
  ops/matvec/17x7:
    input: c8856ed4aba468d3
    out_sha256: d94b4914a0ee72b3b5faf243f10598120e2d2f3c13980f7f92821cc10de743e2
  ops/matvec/17x8:
    input: 6572d209e3981b40
    out_sha256: a4dc5e55a30a0dc248e56281d0817c91bfb4eef35244fa2da18546e111a68eba
  ops/matvec/17x9:
    input: f34ee366c7c3b355
    out_sha256: 9083b7f916297fbf758da857d927a1c297570ce1171231dd79b6ec32957073b0
  ops/matvec/1x1:
    input: 2d4cc9eeb72ec591
    out: 3DC8DC3A
  ops/matvec/1x129:
    input: 7c7e5e22956b4671
    out: 403D8B06
  ops/matvec/1x16:
    input: 6fa0a5b24682b60a
    out: 41397A0C
  ops/matvec/1x17:
    input: 5444094de5f79e78
    out: C128EFBE
  ops/matvec/1x3:
    input: 24633b915ab759be
    out: 3CCDBF81
  ops/matvec/1x31:
    input: 2a9289242f615816
    out: C0154BAA
  ops/matvec/1x33:
    input: 5afe5e76ea42ba52
    out: C0B6AEFA
  ops/matvec/1x4:
    input: 1bdd2f81455748c7
    out: BFBC138E
  ops/matvec/1x64:
    input: acc803623cb7603c
    out: 41738C4A
  ops/matvec/1x65:
    input: a37a82d38ec8fe8d
    out: C1DFA114
  ops/matvec/1x7:
    input: 5809d263406054c2
    out: 4031B7B5
  ops/matvec/1x8:
    input: bc5e23fd6b26e99b
    out: BF388D0C
  ops/matvec/1x9:
    input: bd3c8fced3906bcc
    out: 416F9A05
  ops/matvec/32x1:
    input: 3bf67e5c4da5d140
    out_sha256: cc011a7ad42b25bd25017f624459340230e0affb90dc1ec6ad1b786043b898e9
  ops/matvec/32x129:
    input: 4f158dcb9498e6b0
    out_sha256: 8453357297cd19695a085525bffb47bbe6d985c7ee435be04ca04fcff40113e7
  ops/matvec/32x16:
    input: e505e135458e7ecc
    out_sha256: ad0125dd0ec717668d687e8d5c518429200e1647bd9aaa4361c6931784ecb976
  ops/matvec/32x17:
    input: e50166c7476bff99
    out_sha256: b2e2d095e2d88ddde9189ef403cde3eb4a9afc17ab60ead502e3d0ee4e551308
  ops/matvec/32x3:
    input: 6445968cd3fdd408
    out_sha256: b1535b21614989ee11fce06945ccc2e602c4eac611b07383455db80c11c7d17c
  ops/matvec/32x31:
    input: 2f1004de2a66aa67
    out_sha256: 4259456f1fa16ef23fc4a3445dd5a70abd8c25f66af5e0a28473928a18bd63b9
  ops/matvec/32x33:
    input: ebb51dc2d81accbf
    out_sha256: 79396e989bacb152a0a42c50c230e8b8aaef2ab4e11c508393ce82addba45bc2
  ops/matvec/32x4:
    input: adca46e8dd6fe090
    out_sha256: 2648a49750b73050f75d9b2b734fec07d7b367016a0a8b0d1c3a12516f665a54
  ops/matvec/32x64:
    input: dcbdf74e9c6954dc
    out_sha256: ac50f49f84c5f6c7dd9ea6e12830fc93add8685a7f79d0cfdf8094a284867a0a
  ops/matvec/32x65:
    input: 6a3095e830c46fbf
    out_sha256: 798e29a1f60cf9ad08fbb25a030012555b74ce44a325f195be9e1798c6027166
  ops/matvec/32x7:
    input: 9c564b272864a5ae
    out_sha256: 156b725aee312a0e5ef0136cb388cd52a0aeefd112499dd43995d0c20e0b4526
  ops/matvec/32x8:
    input: b15a62eca6b18eb6
    out_sha256: b29c72cca79ec3462e6556990b479763ae163a765447239a80cd1431bba31f3f
  ops/matvec/32x9:
    input: 1cdb675de5b34184
    out_sha256: e0d5bf3d04ff555dd5002275b5c4d424149fd8628d25182eb00c16876aad964d
  ops/matvec/33x1:
    input: e668af01e8224dab
    out_sha256: 6f7aefad75d4e16cd68384d7de6f9211b80b45b0d8e4833700df15f3bc1c06d4
  ops/matvec/33x129:
    input: 8f895c87af7b649f
    out_sha256: 0ffb03adb1026efea22b45a804ad081731b4ced9aed65b25da4eff606a2dddf0
  ops/matvec/33x16:
    input: 501d62f6eec38dbd
    out_sha256: 299854a907c2035bd0eec3556f5fb112cad051faf57aa39de1d35862a733589d
  ops/matvec/33x17:
    input: aad51e8b36992ff0
    out_sha256: 9996db629386eaec048845f0785576e9936da283f533ec523fa4a667931928b0
  ops/matvec/33x3:
    input: b7801e32b941c97c
    out_sha256: 0ad7debe4f7c3a911a1ef0fd4a63f252f96f77120cfbdad4d00741114f4190ed
  ops/matvec/33x31:
    input: 17b40babaafeedd9
    out_sha256: 376f5fbac173a7a79d96c85dce5c87d5e2d546e0befeae9012312623a2af1f88
  ops/matvec/33x33:
    input: db9269a145a032e1
    out_sha256: 1fab939b3afb55cf36d868c45db6d0b91066e0289ede4aca1efad77ff440a975
  ops/matvec/33x4:
    input: 7fcce3ac711164a3
    out_sha256: b4f37d873b1db2e0fcdbe1470954359f08a6f3f2f434628d0940f9f70508b9ee
  ops/matvec/33x64:
    input: d211b459f8a6ced0
    out_sha256: 6cdc32eb2765b1df8f0e87c0f527ba798699928ea80caaf946ad957191709a57
  ops/matvec/33x65:
    input: 5804cee921460178
    out_sha256: 001e08ba5ee4ab98fa21e28e6ac916bfe474a8df7a45e9d1540e8c54901d9f37
  ops/matvec/33x7:
    input: 98b53e93dda1e18b
    out_sha256: 7d078814fc1a818a6d875c1285b959c0e33e7afb9010a6c1dc33cfc7033ae0a8
  ops/matvec/33x8:
    input: 35c3d15fed2033ce
    out_sha256: 276da667ce887ec3bcaa5f4698adc6be09a9e77e489bbdc72a9c37d5fd0c2a9e
  ops/matvec/33x9:
    input: c6114259da2af743
    out_sha256: 533e883ddaa106efcc64df11391a630868ef3741974e97e15fe4275359715cc0
  ops/matvec/3x1:
    input: f8602cd6b5960bab
    out: 40D6C116 BF8725A6 C0E3B6AB
  ops/matvec/3x129:
    input: 18660fd2c8826226
    out: 40E29F3A C19FEA37 40DB0489
  ops/matvec/3x16:
    input: 705aab4c4832ae19
    out: C0155FA4 C0178B13 C0B42463
  ops/matvec/3x17:
    input: 2a9899dfd04f3004
    out: C088B0AD 3FD9B50C C14F5227
  ops/matvec/3x3:
    input: 2fea78a938103dda
    out: 3E94581C 40701E86 40E8D692
  ops/matvec/3x31:
    input: 0570607795c02d6d
    out: C1FDD6C2 4077C3E6 C0B89CC4
  ops/matvec/3x33:
    input: c1d9ceb274f27db8
    out: C090C02E 412AD6B4 C08CBF58
  ops/matvec/3x4:
    input: a1117794f2a1cd83
    out: BF196774 3F9A3311 C03A5442
  ops/matvec/3x64:
    input: b677186f13f734d4
    out: 4019D9C3 4184B072 41DF219F
  ops/matvec/3x65:
    input: 7c5e567420e87d11
    out: BF88D049 C1E67137 4150B183
  ops/matvec/3x7:
    input: f13552f91fa32111
    out: 3FBA2AF1 C00FBD6F BF28282E
  ops/matvec/3x8:
    input: ebe0f8721f139789
    out: 4062982C 4141E30F C1378344
  ops/matvec/3x9:
    input: 7c9938aa8f1e36e4
    out: C0F6B265 BFD4D0D0 BF9D82B9
  ops/matvec/65x1:
    input: 602256b55c37408a
    out_sha256: 79e59c62e687810e3fb15642754fcf9d562e06f0f2f36e29b6da2c34ec63c75b
  ops/matvec/65x129:
    input: 643629563f67434d
    out_sha256: 1b7f4345bb8a1218c09c14226c8d3416898249d4f511a6db5bc72aff9ee3395c
  ops/matvec/65x16:
    input: 2f5bccf8faf2c67d
    out_sha256: 1107de7b2ac7fa0bf6094b3e57ad9ae1fca5fd10a32f52f1cf5a1f397fda739c
  ops/matvec/65x17:
    input: c2b983f6c7d80521
    out_sha256: 7c01367503e44dabbd81b7bb78352d33e18a43de48611c0379d10646ff2bedb3
  ops/matvec/65x3:
    input: 37d5af6308b9f6ae
    out_sha256: ec36121643b1780c224ba799f252efb412129ad5baafee824cb2ecf891a95cfa
  ops/matvec/65x31:
    input: 581c872442e9ff94
    out_sha256: 5ed9b284f2e2b488b57c50524e0d7c0978dc09ac5b4f48754480a448f62cd28f
  ops/matvec/65x33:
    input: e1223365decb8226
    out_sha256: 5157854f425747fece35a6bc6f01909ef803d2c1c021ac87d280ca7012378a2e
  ops/matvec/65x4:
    input: e7b11b6ed3fb0dfe
    out_sha256: aaba6643b4490c04ec399994d2828c27d194ee9028fb9186aa6f68b4f328aa54
  ops/matvec/65x64:
    input: 64f485a9be0d53fd
    out_sha256: 77af02e03f2ae76d22f37de623e90f084c94109589ec73d816b7b78069df55ee
  ops/matvec/65x65:
    input: f012385e5146a2fb
    out_sha256: db1840b16af837fc72088884b68ac8a73b3bac78403305b91dd588dc775514f4
  ops/matvec/65x7:
    input: a15b39a1e9ad61a1
    out_sha256: e277bed84b653c7636e87217835c7c5a1871ac48dc66985586126701d55f7e36
  ops/matvec/65x8:
    input: 6028d2fb7a789606
    out_sha256: a2c5d2d6d7697e60870bb342d2c6146d47c7aafd848868ebdd908a8ce674991b
  ops/matvec/65x9:
    input: 5122809216baf2ec
    out_sha256: d467226c93b0e7453c1874a12ad7a1aef9f974b3b65eb959fcc3514a49e8e48b
  ops/matvec/8x1:
    input: 48f95ac25e9ea427
    out: 3E15A04B 3CEC2FCD BEE87A1B 3E6AF33C BD18B7B4 BCB0D4B5 BCFD7FB3 BD0F7178
  ops/matvec/8x129:
    input: 77c9d5b90a844ee2
    out: C09CEBB9 40B5FF12 429142E3 C150F158 41D02B32 C2418AF4 C213FD77 C23E55F8
  ops/matvec/8x16:
    input: 62ec716461bfcfbf
    out: 40F9A86F 3F3D1512 3FF08E7F C131EE3B 3EE28B50 C097EB79 C13A2CFC 41E63AB0
  ops/matvec/8x17:
    input: e7e1989914c64047
    out: C0EFA159 C1998DF4 41AFA1AC C18C076B C0BB2265 40C07292 BFB64E95 C10CCD83
  ops/matvec/8x3:
    input: e73c65d6b8916fa0
    out: BFA48740 C01C7617 3E6AD210 409C1AF8 3EBD19A0 BDE63746 3F309FC4 3FB03912
  ops/matvec/8x31:
    input: 66d4682689c08d82
    out: 40B71817 3F8A046B 406FA3C4 4134078A 400978AC C11D4675 BE4E249E 4135E13D
  ops/matvec/8x33:
    input: 7b1cf53677164527
    out: C0E651EB C1C5C744 407FE083 BFD9987F C1B6F4DE C01E6005 41925B92 4196F849
  ops/matvec/8x4:
    input: 785b6855e195d6e6
    out: BDFE7E98 BFF8236D 3F9A89F1 C036F167 3F5FCE5C 40197762 C08AC1BC 400A3790
  ops/matvec/8x64:
    input: ce57e5dd9809ddb7
    out: 40A28601 4184504F 412152DC C18BCBE0 C0852FD5 C1A68785 C1B756CE C18219AB
  ops/matvec/8x65:
    input: 29ab59c1a683a9cd
    out: 419982B5 4019BC49 419B22BA C0D1A906 BF5DD13D C1BFBB63 C1B38ADC 4160254E
  ops/matvec/8x7:
    input: 7886b3cd0a416dc6
    out: C115E230 3F38B806 BFAB977C BF12FD7D 3F8C3B0F 41141D69 3FEF9E24 40834DDA
  ops/matvec/8x8:
    input: 77b08a879ce279b0
    out: C00EC9A1 C13991B2 4068CEF7 C0069AE6 C059AE9E BF924218 3F0E7145 40B859E0
  ops/matvec/8x9:
    input: a2d87e7aeacac403
    out: C1202B82 BFDBEE71 C0295E2F C03505E2 417FE3DA 3F7CEC7A BFC4F3DA 40F66834
  ops/matvec/bias-32x17:
    input: b7627d259af532a9
    out_sha256: 4dc47b9e24429402902edb01515c90354823a31614ce97cbe944787843fe2ce6
  ops/matvec/bias-32x2:
    input: 882a85b98a546ce3
    out_sha256: 4a5c68ff6a90e85a4af33ffc559ebd77cb081e8a13743b9fa91e37f04e2c37e9
  ops/matvec/bias-32x64:
    input: 2b46660577f27898
    out_sha256: 9408f83ab63dca14d9f29ad922eddc53a8edb043991df08c214f4d5085a94eed
  ops/matvec/bias-40x17:
    input: d08dca8f4e3877dc
    out_sha256: f9c274ef6ed25ae705544e8ac780e5183adb54c81c40a0a5a26c1150807360ae
  ops/matvec/bias-40x2:
    input: c08446d3e4de7c5d
    out_sha256: 2fc08dbf86b47d16c381e2ce80e2c334a83c83eb1a6ededc299e41111f6bafbf
  ops/matvec/bias-40x64:
    input: 7c411acb0acf11fd
    out_sha256: fe3e3e8d439b3cb489c4489d7ac1a41f2cc81e7f4058b4c5ef3b529c89f75932
  ops/matvec/bias-5x17:
    input: 8fe4c845ab0a2bde
    out: 40A19430 3E225A48 4153469E C00BE770 3F6EFC2C
  ops/matvec/bias-5x2:
    input: a3778f68db77bbf6
    out: BCCE7110 40638F2E BF00C04C 3F387BCA 3F23B5C0
  ops/matvec/bias-5x64:
    input: d590ac389e39bbb2
    out: C10CA239 41906199 C0E26E4C 410E4CBE C138350E
  ops/matvec/cancels-near-2e-102:
    input: 0d86bcba685aa518
    out: 01000000 81000000
  ops/matvec/cancels-near-2e-103:
    input: 54f96c3c546f3a7c
    out: 00800000 80800000
  ops/matvec/cancels-near-2e-104:
    input: 0eec4be0259bb3ed
    out: 00000000 80000000
  ops/matvec/cancels-near-2e-110:
    input: 04f0ded5ddeddba8
    out: 00000000 80000000
  ops/matvec/every-row-flushes-1000:
    input: e77bfb5cd7d3a26c
    out_sha256: fc19b1997119425765295aeab72d76faa6927d4f83985d328c26f20468d6cc76
  ops/matvec/every-row-flushes-2:
    input: 1f627fbc5e9048c9
    out: 00000000 00000000
  ops/matvec/every-row-flushes-64:
    input: e7cc8871f3097808
    out_sha256: 5341e6b2646979a70e57653007a1f310169421ec9bdd9f1a5648f75ade005af1
  ops/matvec/every-row-flushes-8192:
    input: 632822e13d045519
    out_sha256: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479
  ops/matvec/flush-huge-input:
    input: 8489abe3a221cba2
    out_sha256: 3f595dc69b7bcf72cb4a9d0bfc356c74c830420155dd978c224d36d73529e62b
  ops/matvec/flush-ordinary-input:
    input: d0088751df5633c3
    out_sha256: e544546000bdcb40cccb76c2eff7c5d5db008a287c5a0068fa727232e9466e1a
  ops/matvec/wide-1536:
    input: e9fc7e1115842c2c
    out: C27C5B96 C1FF65D0 C1CDD6E0 422BFD69 C2D17FB8 C357E282 C34D238F C2AA93FA
  ops/matvec/wide-4864:
    input: cb8ad0f5608159e0
    out: C31BA907 427292CC C3340870 C1A42FAD 413B87BC C35D2428 40901471 C344261F
  ops/matvec/wide-576:
    input: 244547508203ba71
    out: 4213269C 41C75EA1 42770451 C1107DC0 423B03D9 4280ED0A C1D45498 C2A14919
  ops/matvec/wide-896:
    input: 8c162f97fc80ecea
    out: 43147DE7 C242CD02 42D21DDC 4295E39F C1827E16 4293E726 4233A5B1 42DA3532
  ops/mix/head-2-positions-1:
    input: 7c46aa00f2eaad44
    out: 38B301C5 B9284EE9
  ops/mix/head-2-positions-130:
    input: 4270e92709fe980d
    out: BFBFCE73 3FABA0FA
  ops/mix/head-2-positions-17:
    input: 3f255ec920969469
    out: 3FA794D6 3F08E465
  ops/mix/head-2-positions-2:
    input: bb36001ed5284102
    out: BBC873D6 BA0320E1
  ops/mix/head-2-positions-5:
    input: a6472b3ac52c155a
    out: BF851DA2 BF483E25
  ops/mix/head-24-positions-1:
    input: 6519484140161c2f
    out_sha256: 454be14726e4b0a341139aeb91ca639e226295154ba89b470709c3ef6b6079f0
  ops/mix/head-24-positions-130:
    input: ed46d43b41224a24
    out_sha256: 11d57e7baa9394b4b8689f034f4272d7f3d82cd119be63e93d6ec922a2a1f2d1
  ops/mix/head-24-positions-17:
    input: aaaf275209a209bf
    out_sha256: 455493849aba27687600cc003f07eae8a586170abca5fb29b2b652733a7d0b9e
  ops/mix/head-24-positions-2:
    input: 2428fdcfd67aee3b
    out_sha256: fca04fb2f1e69d216ff978c09f9ab4972694920e559f4c38ca952aac6a625e4f
  ops/mix/head-24-positions-5:
    input: 716bbde918bcc60a
    out_sha256: 348a06aea57a4f74067910f6dec4c56fda12cfc61cde3e85bdbee4bd458c57f3
  ops/mix/head-33-positions-1:
    input: 040c5d351c4a89fc
    out_sha256: e5d38ef503ffe97e77820d125893f933f0ad5bc4631fb6d56dd3b4e5d21753fa
  ops/mix/head-33-positions-130:
    input: 350517d3f7d81b74
    out_sha256: 3f8d62a6f5ef5439348d513dcc8abe0dd43bf01c0625f8b55f8c53d37636fd96
  ops/mix/head-33-positions-17:
    input: 4bdafd12055676cf
    out_sha256: 8589b36f0606f4ad5f58c3db7d967524c9ccaab54292912be585deefc8a21edf
  ops/mix/head-33-positions-2:
    input: 027531368861f79e
    out_sha256: 5cde2f02c70af382a1c394e7accf8eceac000ca79c2bb7c60ca123e617d799b0
  ops/mix/head-33-positions-5:
    input: fb1744c0abf3946b
    out_sha256: 0e56adbe6f2c56bfb4eb5463817aba34cebdeaec79b507b4b36c506a024cd27e
  ops/mix/head-64-positions-1:
    input: 9dcbbb8d1901bd3b
    out_sha256: 3656af6a87ecee47b78f68e9ece41368e6dc7af7d520cae3232f7d84b747137c
  ops/mix/head-64-positions-130:
    input: b44f6b01e530a218
    out_sha256: b5ae9bb1879dea7b36fc67d6d711e64a229b83c2284e220e134aabb2600f6b46
  ops/mix/head-64-positions-17:
    input: 762a80494e78a6a1
    out_sha256: 0c1a5dcd5b5f6d539b2fb89242eda462b6984a108e79540757bf5b9107ddbdd3
  ops/mix/head-64-positions-2:
    input: d4bf40ca9f08324d
    out_sha256: 19de19ba8f375821d4d8dbf7a8fd9e821029f618c670a436bdfc891483e8b485
  ops/mix/head-64-positions-5:
    input: fe4a18cce685a762
    out_sha256: b48a9585cd70de9becc30da24c5373d6270d0edb63a53d66a4c52ba24b8a1fcb
  ops/mix/head-96-positions-1:
    input: 2c7f521eb0e73061
    out_sha256: 607a2618ed245d4f3534e2e51bba85579c8f7b613400f1f283396c66d6a902cb
  ops/mix/head-96-positions-130:
    input: 4ecd633419458bbf
    out_sha256: 3e2f13a4a001b8f237b2b65565c0ee67ba6cf814549830bacb8780109b83fe4a
  ops/mix/head-96-positions-17:
    input: 5894b7c74e3b3ebc
    out_sha256: 6a660a2fb8cd09a733dbd7d11e3fc1541c3b2ee4effc4143be5840c793af43d1
  ops/mix/head-96-positions-2:
    input: 64030ec149a04d7a
    out_sha256: 9d694df3b075f521bd0b352ac82aa6239325b0d090ce4f0c67b97b43d058e052
  ops/mix/head-96-positions-5:
    input: 31fa591211d6897b
    out_sha256: a915168535f907a8ecd3ce7fa3e8bb46691c3bc227264d3c55764b7f171455b3
  ops/mix/tiny-weights:
    input: 901f2da9bee3fb82
    out_sha256: 79f590e0fd5ce0c319f55e72b039057c537a92ab44d399628da8db1c56b00b53
  ops/mul/boundary-rounds-up:
    input: e49a5dd335e088ff
    out: 00800000 80800000
  ops/mul/boundary-stays-below:
    input: 134834749d9093ae
    out: 00000000 80000000
  ops/mul/boundary-sweep:
    input: 993a5f2f817b9f1c
    out_sha256: e4395e03ea1a64f4957ba534aa0217e99e4ea5c5d3bf89e2fb55b3f91f4fc2b8
  ops/mul/flush-keeps-sign:
    input: 833f34fd2aacb1b7
    out: 80000000 80000000
  ops/mul/greatest-with-specials:
    input: 238d934d1529dc74
    out: 00000000 80000000 00000000 7F7FFFFF FF800000 7F800000 FF800000 7FC00000
  ops/mul/infinity-with-specials:
    input: 9a2aeb0e20693a7b
    out: 7FC00000 7FC00000 7FC00000 7F800000 FF800000 7F800000 FF800000 7FC00000
  ops/mul/large:
    input: 4ca6d3e787392653
    out_sha256: f28ee47a1fdfd1d5dc8bba039e8807024f115e5ab76b415437e812dde49e82a0
  ops/mul/minus-subnormal-with-specials:
    input: 001c120b066e9f1f
    out: 80000000 00000000 80000000 80000000 00000000 80000000 7FC00000 7FC00000
  ops/mul/minus-zero-with-specials:
    input: 5e4bccf7a9e55e78
    out: 80000000 00000000 80000000 80000000 00000000 80000000 7FC00000 7FC00000
  ops/mul/mixed:
    input: d9cb10b8cc835133
    out_sha256: 9836b547ed62ddaafc32acaaf6e146b8ef25f91def91d2aaf8420f9ee621f326
  ops/mul/nan-with-specials:
    input: 9b3507a67adf5e8f
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/mul/near-one:
    input: 0e8dace68c3a95c2
    out_sha256: 053b1d635dd40a1fbf9de3d25d56f6843422f722e7c1805c540e9b19196af316
  ops/mul/plus-zero-with-specials:
    input: 8f95810be43f06e3
    out: 00000000 80000000 00000000 00000000 80000000 00000000 7FC00000 7FC00000
  ops/mul/self-test:
    input: 3687b02cd7154fe7
    out: '00000000'
  ops/mul/small:
    input: 00920d4bf2b2a88c
    out_sha256: ecaab86787c38f469eb7c1a168514400603f03877a89e3c127ad3559ab2ca653
  ops/mul/subnormal-with-specials:
    input: d52224dfd02f2e02
    out: 00000000 80000000 00000000 00000000 80000000 00000000 7FC00000 7FC00000
  ops/mul/underflow-both-tiny:
    input: d4f0a7d275995809
    out_sha256: b9883d0cffa9e9ad5e359f24157043294a1e533995c0dc3bfcbb4dcda724a7fe
  ops/mul/underflow-tiny-and-huge:
    input: 46481966fb2dac62
    out_sha256: 473c0085263dd87ffdaeef4eb54a8ff0b982d6c5bf05c14713ad8c80995c1bfb
  ops/mul/underflow-tiny-and-ordinary:
    input: 5029d0bd890ccf2d
    out_sha256: 19b8aa75b588cab5001b0e91169db577940dfdb9e0f98800223950addae4d694
  ops/muladd/cancels:
    input: 7822e4dee9d6b835
    out: '00000000'
  ops/muladd/product-overflows:
    input: 968a2d6436e9c712
    out: 7F800000
  ops/muladd/product-underflows:
    input: 8e3f38be4657283a
    out: '00800000'
  ops/muladd/sweep-1024:
    input: 8869e2c311a64bda
    out_sha256: 8e281521f1e39130a46894b655251ee37a72fe72db1205d242a75c0e8719746f
  ops/muladd/sweep-15:
    input: 0e4c73ebf5ab1b95
    out_sha256: d466b243d2b9e073a3b72a33264c86ebc3a237ede72ad17b65f2d4f18777a84f
  ops/muladd/sweep-3:
    input: 84c3eb6334b4d279
    out: 414A2D51 BFEBAA7E C0B1755B
  ops/muladd/sweep-64:
    input: a20724c88f4626f1
    out_sha256: 3e26d7be412e6eff610422929d7abb16dc4f053bf0e750b5795feb22ed5d3288
  ops/muladd/sweep-7:
    input: 036d9f3a4f65b4b4
    out: BFC00746 BF858BBA BCB5BFC0 BF5E7E78 BFD1327E BE95415F 3EC18B54
  ops/rmsnorm/eps-0.00001:
    input: 53f2547d85e708c2
    out: 3E9A5FB3 3E9A5FB3 3E9A5FB3 3E9A5FB3
  ops/rmsnorm/eps-1e-12:
    input: 06bab34f5785a5ea
    out: 3F7FFFF9 3F7FFFF9 3F7FFFF9 3F7FFFF9
  ops/rmsnorm/eps-1e-6:
    input: 99907fef87280569
    out: 3F3504F3 3F3504F3 3F3504F3 3F3504F3
  ops/rmsnorm/eps-zero:
    input: feb7f4cad5dd7394
    out: 3F800000 3F800000 3F800000 3F800000
  ops/rmsnorm/ordinary-1:
    input: ffa1c08ae31ea844
    out: 3DB1FFFB
  ops/rmsnorm/ordinary-129:
    input: 378db0d5d0652e57
    out_sha256: 3061145c06171798cecab99e65fed7866109f53066c91faf3ad049f0719f72c2
  ops/rmsnorm/ordinary-16:
    input: 2f0a8378a6efaf17
    out_sha256: 602345ef44221ba29c5318a13880ada853d17c344391b9c2fc91f898c3621a7e
  ops/rmsnorm/ordinary-17:
    input: ececf1042556a701
    out_sha256: ac56e139089f8c8ac26551bd8a52451d1c34aaf32aaaa939169c7d0f77dbfe11
  ops/rmsnorm/ordinary-2:
    input: a2205966e3db8925
    out: BF015EC0 BDA8B80A
  ops/rmsnorm/ordinary-24:
    input: d83e5be3a675d3d4
    out_sha256: 0b76156aace7857d1d96780ef1f86a18ac79e3c0bb387c03cce058dbd91a19ad
  ops/rmsnorm/ordinary-3:
    input: 05e1a1524272a3a8
    out: BF54FF4B BEE3A44C BD946BAD
  ops/rmsnorm/ordinary-33:
    input: e4a402eb4b5a229f
    out_sha256: b709fc7d310a78cf09dbfea6923f35f41e9c9ac78803e77eada3ce3b1e24457c
  ops/rmsnorm/ordinary-576:
    input: 63cd4fa48f09e616
    out_sha256: 90e1b4935fbc99873fc7cd607029ccbaf80b99a69795105552d53034b42b682d
  ops/rmsnorm/ordinary-64:
    input: 4c38cf366213f37f
    out_sha256: e039dd03694bff6697a033af365c4fe94e281ceb76486f799df16c3d926994d9
  ops/rmsnorm/ordinary-7:
    input: 5a7b2d130e4a9c68
    out: BED9785B BC9021C0 BF9225B6 3E6478C2 BF3D8CF0 3E1AFB58 3E732AC4
  ops/rmsnorm/ordinary-8:
    input: 342e04d249451acf
    out: 3D6CBF1A BF344E3A BDF105B1 3EC2533B BE868016 BE1AE11A BBFBEA66 3C9147ED
  ops/rmsnorm/ordinary-896:
    input: 124fa7500f415653
    out_sha256: 4fa02886bf3e33861363b1f38a0d2d9b79cc1f67167223f2950efe1640d635cc
  ops/rmsnorm/ordinary-9:
    input: 2ce0d1097f901075
    out_sha256: 1922b3d24a4f1ceaccab31cbcef669757ffed7736fb8e7d56b56e816d6355506
  ops/rmsnorm/ordinary-96:
    input: 3d49b37d5af3e711
    out_sha256: 586c9fed58f8378527bf0c45bdf9d26f4fd1a635dd4a5475162d42b236db0466
  ops/rmsnorm/ordinary-960:
    input: 25f55de6e065f4f0
    out_sha256: 66eb8dc72538bb48c98d74556a1529e86a0e01de6e393d7e550c397e03c36e3a
  ops/rmsnorm/outliers-1:
    input: ed74f4efe32bebb2
    out: 3EA3FFFE
  ops/rmsnorm/outliers-129:
    input: 5fd8f06d20216e10
    out_sha256: e7a7bd079e4fccbd303927311fb0b64d89bddcda072ac29e562c2c1a55ad2bb6
  ops/rmsnorm/outliers-16:
    input: d41cb6d883c3e3c0
    out_sha256: 2f05313ff3be39060b8bf529275e4f1e49abe9d363f23be0866d83ecf05b7045
  ops/rmsnorm/outliers-17:
    input: 7d79715ccbc9b8aa
    out_sha256: 4de0bb24e9d75ead7a83c889bbd787b89d9d92f068409f521438dcbc5ba335d7
  ops/rmsnorm/outliers-2:
    input: a8994b862e9ec011
    out: BFC04BD5 BC374ADE
  ops/rmsnorm/outliers-24:
    input: ee4fa8ebadf12d7c
    out_sha256: dc469e44688c97d3d45a4d2115a297a5f34c92367dd87080da663e86764bc75e
  ops/rmsnorm/outliers-3:
    input: 8ecf321aaea776b6
    out: 3D0208EE 40B3C8FA 38B68DAF
  ops/rmsnorm/outliers-33:
    input: 3d18443ede3744a6
    out_sha256: 3daae8cc1012424cd3b25600a5bb49b8be9b13b6f69baadbb0d95313ae1db4e3
  ops/rmsnorm/outliers-576:
    input: 290c0eba37930705
    out_sha256: f3643e1b6019468f08893f3dcc2e15289b2f962e2e4eda3f0e821a621cabe31c
  ops/rmsnorm/outliers-64:
    input: d7cede5f16c80532
    out_sha256: 1686f10ee53135fb54dcab5d4d1570e2c0c743d2aa229c049a853f9825593d34
  ops/rmsnorm/outliers-7:
    input: 4f93a61d9dc12957
    out: 3E7CD14F 3A4C721A 3C132226 BC431B3E BA89747D BF8134C9 BA1BC163
  ops/rmsnorm/outliers-8:
    input: 0dda0141f0ef92bb
    out: B9A8597F B5FE5DE4 35800DF6 BF4AFF1B BE31C3F3 3AFA5AE8 3CAB21DA C00F7978
  ops/rmsnorm/outliers-896:
    input: aef616df89f42067
    out_sha256: 888ea70f042ff945d2c1570c2b254df9164e774ab73da164d1af54d54c1299f9
  ops/rmsnorm/outliers-9:
    input: 4bbd63c1e57b4772
    out_sha256: 08996cbaa309219551db3853af687564d382fa58a1718395f53f3415eaa05e27
  ops/rmsnorm/outliers-96:
    input: 7353d3bc7926c820
    out_sha256: 68f02ecccd9ad691a19f8a59a63f7702fb943509bba4558d2cf38449c7c84d58
  ops/rmsnorm/outliers-960:
    input: 3429d6302f124111
    out_sha256: 8f9250f6c32e51b4e59b4889d0010041aed7fff3abc8740c431dfa629596dc5e
  ops/rmsnorm/result-underflows:
    input: 8379c0ec38a7a76e
    out: 40000000 00000000 00000000 00D9C7DD
  ops/rmsnorm/small-1:
    input: 92c72652923263c1
    out: BCA7F6B6
  ops/rmsnorm/small-129:
    input: 26dd66f7fa826f91
    out_sha256: c091231f9f8869b41c7d25a30663a0899a485ac61753c37b0f20e3f7f1601c10
  ops/rmsnorm/small-16:
    input: 3c88216669f7a51e
    out_sha256: 2deeb5a6f83f6a7b0988ac9b2dc2c9b2fcf0e2cacdf9f7564c96852a0644f670
  ops/rmsnorm/small-17:
    input: 9352ce4cff4b96a5
    out_sha256: 66b5c8276ba7887780feb43d667865cbe9d44bc12cdde15d031b2f7d7f7b3742
  ops/rmsnorm/small-2:
    input: 7c3bb47d177cde1c
    out: 3E9681EB 3CBA3514
  ops/rmsnorm/small-24:
    input: 38c558f6718945a5
    out_sha256: 93fe96764cedbbaa3a96f9a3b9d5ce33ef3205e195c94fad3cd7b7f9f0784ef3
  ops/rmsnorm/small-3:
    input: 45d11fdc401f485b
    out: 3E59B5D3 3EE2CE81 3EC5215D
  ops/rmsnorm/small-33:
    input: c9e7c52af5390081
    out_sha256: f2e73a15d6a95ef05bbabf822c7af1fb917ef28126019a0019ec0aace798d0f3
  ops/rmsnorm/small-576:
    input: 949c6a5c95c25219
    out_sha256: e16f4e8670e82ae79c43e8ca10c56d7fa828879986ba3eb2b48aa3c2d1785e60
  ops/rmsnorm/small-64:
    input: 048d436bb4cf108a
    out_sha256: 7c1b39157c8acf0117475af8aa2ee40b0399fc3858b0ef22f5648dbbec780859
  ops/rmsnorm/small-7:
    input: 230c7b2759cac6f6
    out: BFCE863C BBF901A8 3D0E723D 3D38D112 BE2FC1A9 BF2F3251 BE0F5B60
  ops/rmsnorm/small-8:
    input: 548c47cc66b3525e
    out: 3DAF6C75 3BB5F82A 3DC0F2FA 3F96ECEB BE406C16 3FA85C5B BEFA367A 3C8ABD6D
  ops/rmsnorm/small-896:
    input: 0d67285caaf4db0d
    out_sha256: 384caae4ba0a1b903396cdd8bd298532a535725baea186e1c1adf55b51a0f001
  ops/rmsnorm/small-9:
    input: 48a93d42632c6e2b
    out_sha256: 67ab582b00973526c0af4e8dca5c095d47a5b89892bfd07807ce506fd24fb0cf
  ops/rmsnorm/small-96:
    input: 4f8947373f65fc66
    out_sha256: ba24fc4f4a04035ef6bbad1db87fbff8398201b96619812c18c816b023dea904
  ops/rmsnorm/small-960:
    input: 1bde61e5431e56ad
    out_sha256: 23c9e36047bb253f268892fd12b7ce1834155eaa6b49e8461c18f6268c4f9258
  ops/rmsnorm/square-overflows:
    input: 9051303b281e63a1
    out: 00000000 00000000 00000000 00000000
  ops/rmsnorm/squares-underflow:
    input: 32b0cbe7a0fc7357
    out: 3EA1E89B BF21E89B BD0186E2 2BDE8688
  ops/rmsnorm/subnormals:
    input: 34b62df9c50bf0e6
    out: 00000000 80000000 C0000000 00000000
  ops/rmsnorm/zeros:
    input: d7709ac9b2a100d8
    out: 00000000 80000000 80000000 80000000
  ops/rope/halves-not-neighbours:
    input: 898c85bb85d4392e
    out: 3F0A5140 00000000 3F576AA5 00000000
  ops/rope/head-128-position-0:
    input: 39bb5bc8e8894996
    out_sha256: 998c7c781e70cff9158711bf90f2326e359105bb485e0682ba48687aae1452fa
  ops/rope/head-128-position-1:
    input: f891688c281b4455
    out_sha256: 0e617df3d5225d99f3b9a83ccb13ff89ed9d9ea4708ad2ea3075e2db91aa3b23
  ops/rope/head-128-position-131072:
    input: f6259da1326687ea
    out_sha256: ea9aa5b0d7c9ac0af67c1399a00884bdbd900fa2015ddec2e87d323724b7e97c
  ops/rope/head-128-position-257:
    input: 03f239ca36a05a87
    out_sha256: 269c19f21d402ce10f03c1073fe3cdb842cdc70f134a222b520aa043783dd5c6
  ops/rope/head-128-position-7:
    input: 7e9ac0da04879b9e
    out_sha256: 8d4574b8354e000ef0ca6888cb19c8bf49f3a6d8c876eaf0e4c2d9bad1c80e53
  ops/rope/head-128-position-8191:
    input: 4c29313358dfc520
    out_sha256: 7d461595705e20a7245dbdd1e7609492baf0777faf88f2e18b2b4f56afbf731a
  ops/rope/head-2-position-0:
    input: bb216cc730dcdeac
    out: 4023E46F BFF0DDA6 C006B5C0 BFA6F05D BFBC37BB 3E2A2908
  ops/rope/head-2-position-1:
    input: 6d65edb695ad3231
    out: 3E7D34F2 3E346D92 BF70BD3C 3EF9892E BFCCBC1B 3F939EA5
  ops/rope/head-2-position-131072:
    input: 09cddd6ee671ddcc
    out: 3E290277 BE49602B 3D18BF8C 407800E6 C0427675 40285661
  ops/rope/head-2-position-257:
    input: 6ee07d89262833ea
    out: BFA1E66F 3EF069C8 3F86FFA1 BE1D3400 BF90F031 3EB8B02E
  ops/rope/head-2-position-7:
    input: c1c5b4cad493c281
    out: BEA44273 BF6C1284 BD8BA483 3E821CF1 BEC913AC BFE71B20
  ops/rope/head-2-position-8191:
    input: 7ac89bd4e151acd6
    out: BEBB5D04 3D82882E 3E4C73C4 BFA499C7 C04DF6B1 BF820279
  ops/rope/head-24-position-0:
    input: f29af9eef9669e48
    out_sha256: ee87b0884ea9e2951123b32dd6cb2478e3864a52a4e6ea4dc492082df5a0939d
  ops/rope/head-24-position-1:
    input: 96dfed54db95934e
    out_sha256: df2ff55a19ca9bde032c2b3c3e36bb03984db873e7d3ffa5b51f2dd3456e4ffa
  ops/rope/head-24-position-131072:
    input: a81b57beb9b6b3a1
    out_sha256: cc5d3e07ae89b22a0a5025249e17f35f8cdb57f0e58efa22db6536ae45f20f92
  ops/rope/head-24-position-257:
    input: cef81ad4773111d0
    out_sha256: b9aac16d7c3b7442292bd4770ba6ebb7328353f8aab0ff69e4b4757371b9de67
  ops/rope/head-24-position-7:
    input: 35ce371e12bcf39a
    out_sha256: 2fa33e0acfbf0985def78fa33ae2ee2e427bbe0fa3b0fc3ca2d53624414b3c5a
  ops/rope/head-24-position-8191:
    input: 723d9ecb2459d714
    out_sha256: 4ecabc6ca05cfbf224b69103d1f3bdd8d05bf5c253e949cce8a231ebdbf40f4e
  ops/rope/head-6-position-0:
    input: 3f7bc7d626f2f029
    out_sha256: d1f5611b5f0c1f7691627da8d893035d3ba943719cccd1ed28d00a95a5b5ccbd
  ops/rope/head-6-position-1:
    input: 9414915a7bd6c94b
    out_sha256: 0761c75e1997f21bf562a2b478dcec525a2a209a0c66fd8f385aac31529e4cb1
  ops/rope/head-6-position-131072:
    input: 31f22d450182dbbf
    out_sha256: c8eceb76e5292324dd1ffc45d8004196b7a165b7c482e24739cc9b369b753fe5
  ops/rope/head-6-position-257:
    input: dd4ef6a6023ab77f
    out_sha256: 145407e07d26a2b6c8e281b98de42983f7ccd097df124519a07f60ed03472a63
  ops/rope/head-6-position-7:
    input: 4443e4aba9ab7028
    out_sha256: d4a939241c6407dd823b6568da17d35be8f5d4d18717996b01683bf9a9015f6b
  ops/rope/head-6-position-8191:
    input: f5f11d1491c79741
    out_sha256: 853434d8b52b5681658b2f968040453169f428aecf610215f1d32699defbfe52
  ops/rope/head-64-position-0:
    input: a0e6e833b9239f6a
    out_sha256: d13dc5d617572927cc25576f2de0af79941545cc02a43b8147555035589eb3b1
  ops/rope/head-64-position-1:
    input: 9d304c9679284b99
    out_sha256: aafd213cb154007a6674da99a04c8dc9a57b4fdda7f989c7779c8772e885f050
  ops/rope/head-64-position-131072:
    input: 429f76c884c64d43
    out_sha256: 42edcb462f8b21fe6c58c89b59afe2664b1a01d68e06a45fc29a4d4ca592da81
  ops/rope/head-64-position-257:
    input: 4525da7a204a1e6b
    out_sha256: 5d8f85627f8855b8e90e0b5ec59c701dfb904b38195b841ee3520d35cd71a2a3
  ops/rope/head-64-position-7:
    input: b43f1de9082cfcc5
    out_sha256: 23dd388fab2d8747a6b852f98c874b7af137bfed8fe6c78feb9832abd26a8d1e
  ops/rope/head-64-position-8191:
    input: bcd8c0359a14b3e3
    out_sha256: 89bd8f9a494a78828bd1742393802f428a10484666b6774062570817cd1a55fc
  ops/rope/head-96-position-0:
    input: 7cfcfc0281fbc836
    out_sha256: 22b653d79571ed0101851f2570c2f9a5a792d8be20f1f4b0127f03c1dc6daf52
  ops/rope/head-96-position-1:
    input: d32bd6683174010f
    out_sha256: 231693ed15c1dc3f7c6d1b941ee729e68e9390203af62ac1e9946f6de96d3cc7
  ops/rope/head-96-position-131072:
    input: a8675813398398cc
    out_sha256: efc16eeb26c2504805454fadae498092db1e24a1a449bc9be5ad8ce3ee00fe2b
  ops/rope/head-96-position-257:
    input: 861eb4d432535d62
    out_sha256: 81aa20b4a49a3f4286210807bfca77eba7d0378f38dba3a37c01dcb25ff17c20
  ops/rope/head-96-position-7:
    input: 60713927f2b57c91
    out_sha256: 462fbfda6bbf640bc4289d218d46e0c00bf6e6ef5ca2c524db8f6a00a0d9bef8
  ops/rope/head-96-position-8191:
    input: c7fbb0d19f09df34
    out_sha256: ac40e237c72dc54a184d6db3cc9694e5ad60a2fbe3ad22656a9fec4257917774
  ops/rope/position-0-is-not-a-copy:
    input: 924dcd16efac71e5
    out: 00000000 80000000 3F800000 00000000 BF800000 3F800000 00000000 00000000
  ops/rope/underflow:
    input: 023486d6c4e3046c
    out_sha256: fbeeba8565c9643e92c9e46e5f272acbb8020cb1c6768d83aceb19a88aafa886
  ops/rope_table/head-128-first:
    input: b6487fe28ebbf8fa
    out_sha256: 0bb8fd5878cbc1bdfa911cc392d930bd1f136e147f8bc21467f80a9dae388eac
  ops/rope_table/head-128-long:
    input: 1c12f3372936c9fa
    out_sha256: b3426914385f9dd86d2c5a0ef3204fcf5806a370d0f0472f7261ed1e6b6bd656
  ops/rope_table/head-128-past-bf16:
    input: 067964477e306e4e
    out_sha256: 09c97ffd5aaf0b7cc448eb431bb999b1eb17e7c6c6811237f3d573601f216cf5
  ops/rope_table/head-128-past-f16:
    input: f95d81b8c821287a
    out_sha256: c8c654cb49cea2364d47f353a99f1dd0cd814593aa7c90d77a0892bd18df245a
  ops/rope_table/head-24-first:
    input: 99b4e3bfe2465fcc
    out_sha256: a75b6d58aa5c0edb25d8430ef54c73a4f2db193c88bcc1f3f13e511cbaafcc2b
  ops/rope_table/head-24-long:
    input: 4e8ee3a9c6ab7b58
    out_sha256: 3242941b158f2eacf5a14f1370b54bac81b91bcabf127c6b54043451d9ffdb50
  ops/rope_table/head-24-past-bf16:
    input: 04f370f0cbe208c9
    out_sha256: 4b247df0956bb849e5ce60a9fc462ef072b11bf93124c8bb336dc13a2186570f
  ops/rope_table/head-24-past-f16:
    input: bc77d8bc0761b8f9
    out_sha256: 544df25caec2f135def96a919280ee52c4996a4d5e06ed2f6cd73a5605699566
  ops/rope_table/head-64-first:
    input: e39febe0a20f06e8
    out_sha256: 3fe382b48851ff9a1ac343f8a01d7f2902f6110093abdf18e1a6406872846b53
  ops/rope_table/head-64-long:
    input: 1357df71a954cf24
    out_sha256: 1f6097f7e491b04566a15450ba89980ddb345a30a52cfb7da946382d4a128fec
  ops/rope_table/head-64-past-bf16:
    input: a80e0246d76ab6a2
    out_sha256: 043c6a27992816c107a7f32621e597df1daaf6f8d894991fc8d53afd0fe82428
  ops/rope_table/head-64-past-f16:
    input: fdf10aa0a787216d
    out_sha256: badf184a88ac40d525d77d3b37c0c15be49fdf2a99d106874c39b69e56b0cbd7
  ops/rope_table/head-8-first:
    input: e195c5aa9b9dc9d4
    out_sha256: ff99f273b7ae5a9dcecdaa6e6a7703677b98a6f7e9b771a4df2599c09f96cbc3
  ops/rope_table/head-8-long:
    input: 11d8cbe3a983aa57
    out_sha256: 3ce25cdaf2f7d9b4e07fc15614222dd59c952cba2d8acac9deb04042da4d9515
  ops/rope_table/head-8-past-bf16:
    input: f30830ed7264412b
    out_sha256: 9684899a7c56270b1c36f889b5733f67798230e38bc19f9e3cc4059a49c69023
  ops/rope_table/head-8-past-f16:
    input: 604a93decb8f19e6
    out_sha256: 50fbefdb3641b42014c29a0997dcb8eb1666c24eae808e14ed27813dc005795f
  ops/rope_table/head-96-first:
    input: 8331cf31643b3091
    out_sha256: c0871f28d5e56bd2ebf8560d6b0db79691ee2b44e1004bd89f83fba509b6c5e4
  ops/rope_table/head-96-long:
    input: ee3a37e1b6f57a84
    out_sha256: ee31010e6e7739d8d8e9a5ecfcfe83498934feba26462aa48a4cce7a60e966bc
  ops/rope_table/head-96-past-bf16:
    input: 4fe1bc9ddf180ebc
    out_sha256: dc77563e5db40940ea806dfe2338a227801009106e3aac45a971c0a76f6ce20a
  ops/rope_table/head-96-past-f16:
    input: 2320fbea8684f606
    out_sha256: 48a2850c767152387e3fc350f3f5feb8b96d958b34811b7f31409807434c6188
  ops/route/all-128:
    input: 65b468160a91918e
    out_sha256: b1d6f223fc810ad7adb96e15f0f27b19694dec1a3b06f94426c510c50d746cd2
  ops/route/all-3:
    input: bfe59a22e35e5545
    out: 3F488166 3D49EFC8 3E2B7E7B
  ops/route/all-8:
    input: 457a4cbc52ea28c2
    out: 3F21521E 00000000 00000000 00000000 00000000 3E4C2088 00000000 00000000
  ops/route/all-apart:
    input: a39880bb0cbb5a81
    out: 00000000 00000000 3EE13917 3E07ABF8 00000000 3E7735C5 00000000 00000000
  ops/route/chosen-128:
    input: 5b3b9098f9e1b6a6
    out_sha256: ff8da29710fa227c9c571b393982f4484432ff26cab6ff855919f01e3658f36f
  ops/route/chosen-3:
    input: f52db513ed7c554f
    out: 3E0FB9C0 3D982B6C 3F490C23
  ops/route/chosen-8:
    input: 502d8aca0e169dd7
    out: 00000000 00000000 3EB5A6C7 3F252C9C 00000000 00000000 00000000 00000000
  ops/route/chosen-apart:
    input: 85b105ee2fd2552e
    out: 00000000 00000000 3F0A60C1 3E26B6ED 00000000 3E97E309 00000000 00000000
  ops/route/renormalised-128:
    input: f22f81f395e30f6e
    out_sha256: 716258502c28f3a1dd3da828e47717a79a23021f8899be53a0b7819f0b99b5d5
  ops/route/renormalised-3:
    input: 4893d46d8c718c7e
    out: 3F3DCD44 3E7EF414 3C1D6DB9
  ops/route/renormalised-8:
    input: 78c6b53f3d692008
    out: 3EAAA322 3F2AAE6F 00000000 00000000 00000000 00000000 00000000 00000000
  ops/route/renormalised-apart:
    input: e57b4b7bc075bb4a
    out: 00000000 00000000 3F0A60C0 3E26B6ED 00000000 3E97E309 00000000 00000000
  ops/route/ties-equal:
    input: d88c7622bfd83c61
    out: 3E1F1752 3ED83A2B 00000000 00000000 3ED83A2B 00000000
  ops/route/ties-nan:
    input: 1389c211382f6aa8
    out: 00000000 00000000 7FC00000 7FC00000 00000000 7FC00000
  ops/route/ties-near:
    input: 02a64366582dd7d9
    out: 3F7C9897 00000000 00000000 3BD9DA71 3BD9DA71 00000000
  ops/route/ties-zeros:
    input: 39bc1ebf524c1f51
    out: 00000000 3E590736 3E590736 00000000 3F137C66 00000000
  ops/rsqrt/all:
    input: ae4571b2ff1d0422
    out_sha256: 13cd3dd98606e6911b5e14ae74ce4cadbb70881b7b0b76c426eaa74e525cc95d
  ops/rsqrt/common-heads:
    input: 9de0fddc0840ae4f
    out: 3EB504F3 3E3504F3 3E13CD3A 3E000000 3DE4F92E 3DB504F3 3D93CD3A 3D800000
  ops/rsqrt/head-112:
    input: d43483dfe8ffd1af
    out: 3DC18490
  ops/rsqrt/head-136:
    input: ba161d0182110c7d
    out: 3DAF9D54
  ops/rsqrt/head-24:
    input: d8aec13ca562f921
    out: 3E5105EB
  ops/rsqrt/head-72:
    input: 7ecea450dabe0772
    out: 3DF15BF0
  ops/rsqrt/head-96:
    input: 1a1db52cb0da3298
    out: 3DD105EB
  ops/rsqrt/mean-squares:
    input: 00ce082dc05d4a05
    out_sha256: 399345709dcfcd4f078069903a70c9d86f18c57cee0e1babc1ecf923404c76ac
  ops/rsqrt/near-one:
    input: 39477e29689ae44e
    out_sha256: 09a48076242e8381f2201fb5cc2c0ea05c0d5c8f5b2a7f16d43599e0f69063bf
  ops/rsqrt/specials:
    input: bfc1f68a05d0d0a0
    out: 7F800000 FF800000 7F800000 FF800000 5F000000 00000000 7FC00000 7FC00000
  ops/scores/head-128-keys-1:
    input: 49de4c8732faf5c6
    out: BFB3A34B
  ops/scores/head-128-keys-33:
    input: 2361cbf4cf29ce51
    out_sha256: fc36b1157059df2340a64a7491c961ac5bc4186fd935d38187648d4ef269c2fc
  ops/scores/head-128-keys-7:
    input: 016fe82ac4add275
    out: C0197ACD 404ABF55 403EEC13 BEA3EFEB 405DDE98 BF44B5B9 BF5DE4D3
  ops/scores/head-2-keys-1:
    input: 4540c524dbf200c0
    out: 3D0CA0A9
  ops/scores/head-2-keys-33:
    input: 10d296f2552df3eb
    out_sha256: b6e7de2a4e7e573420c8e4da5a30a17c6e0ed08c2229fedd1ad799624c040e45
  ops/scores/head-2-keys-7:
    input: ff36cd1ff8bede53
    out: C073634F C0744D99 3CEB0BCE 3E7C5131 BF045CC3 BF085E44 3D80B152
  ops/scores/head-24-keys-1:
    input: 844fd29e43460424
    out: 4016E707
  ops/scores/head-24-keys-33:
    input: f4e15ef4a42e72e6
    out_sha256: 52dde523c302326a911c3ffbd34c76a81f762fc3d5a4b0514376e574fab38752
  ops/scores/head-24-keys-7:
    input: fd1a5791972ef91f
    out: 40018E68 BFB76171 BFCF1DFF 3F31D089 3EC8472C C017ED0F 4024FDE9
  ops/scores/head-64-keys-1:
    input: 3258facf8bb7a822
    out: 3FA8088A
  ops/scores/head-64-keys-33:
    input: 6c28e0442afefea4
    out_sha256: 450ac3a043ba6d4032bb17d8c1ca77b65c2f95b4c5870ebffb615e90272d9bd9
  ops/scores/head-64-keys-7:
    input: 166dbc247244032a
    out: BF470107 3F03F0BB BFA4F7F1 3F05931C 3FAEC5E2 BEC7FB4B 4067532C
  ops/scores/head-72-keys-1:
    input: 61909bb19d4d69f8
    out: BF40F687
  ops/scores/head-72-keys-33:
    input: 2875083d71dce60a
    out_sha256: 48842a7b6d4af27a6ad8389fe2f81a1786480485dffd76bbc09ffeec299aec20
  ops/scores/head-72-keys-7:
    input: 57e5088fdeac31d1
    out: 3E05EB05 BFEFB38A 3FC1A485 BF66DFC2 400AB9AF 3EB98AD0 C061E039
  ops/scores/head-8-keys-1:
    input: ce0f6617f0fd4719
    out: C0594312
  ops/scores/head-8-keys-33:
    input: b68942b17f8238a9
    out_sha256: 12456c24a53d8bd73ddd736ac45d20f207b8974400d8284557191668834ed9bc
  ops/scores/head-8-keys-7:
    input: 1a984ce7d82183e5
    out: 3FD41AF6 BFE5663C BEAE3D9B 3E44101E 3F23883D BEE14FE2 3CF7269C
  ops/scores/head-96-keys-1:
    input: f67a3babe8ab38f1
    out: BF8FDB44
  ops/scores/head-96-keys-33:
    input: 8761f93dbbf624c1
    out_sha256: c53fe8c1e30354c1b2ad4de9a8ca7b2294e1ab70720605d1ddb4cfe41cd43295
  ops/scores/head-96-keys-7:
    input: c8d026ba150b6b80
    out: 3FB02CAB BDAA8895 BFAED3D5 BF117356 BF77C736 3F834566 BF86A720
  ops/short_conv/1-taps:
    input: 6a94bfa9212ffafd
    out_sha256: 152f74a5f1c1e33283f49c8b935b8b7dd91bb59cc824306649613ce7127551d5
  ops/short_conv/3-taps:
    input: c0a24014eea920f1
    out_sha256: f72ee4d0a9b79d68e1d0d8b94323ef730e527f6247f73eb6e1b3e007f8cbedf3
  ops/short_conv/4-taps:
    input: b23c28bb2b03ca7f
    out_sha256: 1a0e2b08334229473e3581579ef542494222418ca626535c94220c5cda0bdc10
  ops/silu/around-88:
    input: 865c717ab28527ff
    out_sha256: 29aff09ac43914bceafe2ecb13a087eb63d0969abed03d5504fdb3f6a91b3bff
  ops/silu/around-least-normal:
    input: d9f05d9927a9fd40
    out_sha256: 13ffa72729254a00271f1d4d27c87c896729b3295119de36e83bdd63f9420a98
  ops/silu/around-minus-88:
    input: b5c6373332ff7961
    out_sha256: 79b600adafcac9520408ff99218feaf188d853d0934d16c6e945b0101001cd09
  ops/silu/around-true-overflow:
    input: dd089101634089e0
    out_sha256: f66a1677aff293abbe9c70fa7681396454100d538f96741891594771d48dcbe4
  ops/silu/at-the-guard:
    input: a94bb4620f2415ee
    out: 83354DDC 80000000
  ops/silu/minus-2e-1:
    input: 9392596b47313831
    out_sha256: e6e0386596f1eff0e0032eaf45b942eea31168a5d8ae382bdbde932856df48aa
  ops/silu/minus-2e-12:
    input: 6754fff7e41fc9cd
    out_sha256: 493eb0e7c64e86addbfe30f34f7fee3f998d3b8124b07139e663ced489da478b
  ops/silu/minus-2e-2:
    input: d328405f5bdf8f22
    out_sha256: d1f15914022813a38bb55e482b123f2a21472e1bbb3e9336fa466a8c9b7ee032
  ops/silu/minus-2e-24:
    input: d1fa91776c7d6f05
    out_sha256: 4c3ddf497077fcfcaf34d5d3c5df1aa851643dd6757aa9aced878e5a68b402ee
  ops/silu/minus-2e-3:
    input: 8e0a91f0e65b68c5
    out_sha256: cc74777002170472ff80c773de9dda0463ab7ea4667858dec72be0ea5a6e0f3f
  ops/silu/minus-2e-6:
    input: 82183cba47ad8326
    out_sha256: 770208fc08079b88e08fecf555e30842f5df8fda5a88c23f2f7545ac1439d4ee
  ops/silu/minus-2e0:
    input: e6dbfa23755f36a0
    out_sha256: 4159c7834e22d9183c51873a5e9d9a88e414d2aac2fa51cae4fb2882f8c31988
  ops/silu/minus-2e1:
    input: 9184bab743b47513
    out_sha256: bbe3ebc6166bbfac0af72444103067bfcd6cd35928981c4e520c5487adb526ae
  ops/silu/minus-2e2:
    input: 90c75c548f9bb40d
    out_sha256: 5f90df16efb41fac2916cb6d43bfe72b6682cc46aec42ba8a0719767d38f8959
  ops/silu/minus-2e3:
    input: 475538accc360aa8
    out_sha256: 40a82efb751c24e8fcc75798168a8b800a48531bf5f7f8cf6a509d307e08edc3
  ops/silu/minus-2e4:
    input: a96cf0dda0581f59
    out_sha256: 5195e0094a7e2f3e7970ba152de73aa9f0ff189ca7f7c554030f1926c577938c
  ops/silu/minus-2e5:
    input: b8a9035d28c2d0d0
    out_sha256: 5bb3504d394469b873796e904e42c602565a2e880e651e65a258c24757975a8c
  ops/silu/plus-2e-1:
    input: eca6155d1964d6bb
    out_sha256: 7e749ec7e696b44b3b5de91b263eb6382a2b84b55ddb5496dc23bd2efe47807a
  ops/silu/plus-2e-12:
    input: 8652116b12cbace8
    out_sha256: cd330b522863f8620bc46e487aa4033236813709acae358067e073f40a036f5f
  ops/silu/plus-2e-2:
    input: 1668bd425a11c5d9
    out_sha256: e560e5d47443b5f0a8cb61ae2901a01232a8f234db3bc11714be8273d550a26f
  ops/silu/plus-2e-24:
    input: 0b82fa416b883b75
    out_sha256: efa05b69a0b42529994f0a0ddcb850c4b959b1a0659f5f2fadb1d7727d94b8d9
  ops/silu/plus-2e-3:
    input: 49e6ac5bfb0afaf8
    out_sha256: 440a2950a0a51a796a7009db28765719481ad82f597174a80344f4a5cae38ffa
  ops/silu/plus-2e-6:
    input: 51227124adf93490
    out_sha256: 39b0e8e4145e71cae8ed7ce7bbbd8c3cac95af86d26a3fafd6efd62a50ab529d
  ops/silu/plus-2e0:
    input: b828fe7ebf0f2849
    out_sha256: bdf3274a9acb5c30fd2d8bae2ca9396614c67d634aad0d889ab31fc942a9d1ac
  ops/silu/plus-2e1:
    input: 899b9424514784b5
    out_sha256: 8067bcb5148d2401c2cb764d8f09a5b39a0f12695d1e8ad425f974e190965d8d
  ops/silu/plus-2e2:
    input: 2c6bb395b686f96f
    out_sha256: 01c84be01a5e2f8fd8f141c8974fe88f0d0cbdfebc3d8ef3b679b6049f491105
  ops/silu/plus-2e3:
    input: 026bd0910c011c65
    out_sha256: 830e567f961830bf176e6006817222fcc4b9e578871481681d5f901422a08606
  ops/silu/plus-2e4:
    input: 0af9306ffd915096
    out_sha256: 63b629c2086a77175df18801362453a2f5ecbafb0b54d90542f10da597ea57e9
  ops/silu/plus-2e5:
    input: a63bf42805b7691e
    out_sha256: af77f8d5901d821056ee6d9c26715ad316e95ba407a82592c0ca7e670aa3ce4b
  ops/silu/specials:
    input: 412c1571aefedafa
    out: 00000000 80000000 00000000 80000000 80000000 7F800000 7FC00000 7FC00000
  ops/silu/tiny-arguments:
    input: 089d0ce39638a806
    out_sha256: 6ae6a5aa7676c933966f21fbb02e834fb2d3935194d091e7e7ebae594e821f41
  ops/sin/around-half-pi:
    input: 002d77ba573d4c73
    out_sha256: 2f20cd03c9cd392a406c56232b0ff93a15f6d6d7da79086bfa14f55d4a4031b0
  ops/sin/around-minus-half-pi:
    input: 7e147ef0702f7bca
    out_sha256: bcaf3e7e9a8dec5cd26e35effbfebbedee051dc6ee84fe23f78c9d00491287f9
  ops/sin/around-minus-quarter-pi:
    input: c76ede4842c3ceff
    out_sha256: 907be3a66a92f988d79ea78942b08dbb16477f3370204355e7b2e2056cecfa1e
  ops/sin/around-pi:
    input: 1714e38c096dbbee
    out_sha256: fd50a05a7a5d925f1ed769cc7d3845eb93149027bbac5c841c9b3dc909114bc8
  ops/sin/around-quarter-pi:
    input: 40471f273ced151d
    out_sha256: d7e68470aab43e4925304aa2c364ead3bbb377410c0a9dc6236b741bfb1c423a
  ops/sin/around-three-quarters-pi:
    input: 81b8c19b06c5196e
    out_sha256: ddbb823d8c42eebdb7985a93c49710d0034c5c1123c5482886ef811a5a8dad3b
  ops/sin/around-two-pi:
    input: 7225aac6eeac37d5
    out_sha256: edf4358e924aa9d0a9cfae167edebdf9485bce7dfc7f3600a2a535cea5b255a9
  ops/sin/huge-past-32-bits:
    input: 879f3d7dfd24d5d8
    out_sha256: 77a7b24df6d46820ef3956d1411de9ccea9382f0b2158faa26e1fb911d388bbe
  ops/sin/huge-past-64-bits:
    input: c375a4179a0e56b6
    out_sha256: ec8f655b0bbfa32dff527a90ce42c21f96335264eb26d1cfefc96e27d15aca1a
  ops/sin/minus-2e-1:
    input: 15132e31da99db51
    out_sha256: 866220fd97e91d7beba93e99f1f0658c9a76bc4515f7e1da33684260e55dbb50
  ops/sin/minus-2e-12:
    input: 76c3b7d8e590b3d7
    out_sha256: 419e13bc36ea2fc041e7c02ca8ac6ba08dbee471d4b659fb8015c782cdf75c83
  ops/sin/minus-2e-4:
    input: 670c5e11989780da
    out_sha256: 894a22780310b2c96c5da6a5ae221ecc44a0349682f846af6d4479a329fb9467
  ops/sin/minus-2e0:
    input: 55a30c574f4be93e
    out_sha256: 1c3db0bd7891c7df17300994ad5ed7917ef5e27c2d46257f9423ae0795015121
  ops/sin/minus-2e1:
    input: f7bef1b9976684fa
    out_sha256: cd241d1060ac27fedc63f6e04ee6b708ac3b78eda6f3b50c2bfaa5f29070e6fd
  ops/sin/minus-2e10:
    input: 89a58cea846d5b16
    out_sha256: cd378b74b1765b4aa8ffe59e5e30c167a10d61270f38535d995e3ce23bd5d37e
  ops/sin/minus-2e13:
    input: e53e5682c3b0d0db
    out_sha256: 33a49c4c11a97e5e9c755043bc73e88d9884460f83afc49956353ace4f7ce12d
  ops/sin/minus-2e16:
    input: 61852f9acb3c3b3b
    out_sha256: bcd1a0b36ecb007aebb3d19fbee0808d4268a9252db96794e676372ec299ebc2
  ops/sin/minus-2e2:
    input: 8d463a82e5fcf4f7
    out_sha256: 3c1c27c6c8f574dfb3c9f7709b08d1bc9edc3c8fda1d57b4437d38bd10ed7bf2
  ops/sin/minus-2e20:
    input: 41e9ec47ace6cfe5
    out_sha256: 2a197c229494217000635d5249a07a0147ec1a9646fc6c3ca0c670aff08f59cf
  ops/sin/minus-2e4:
    input: b00e67226a94eaf1
    out_sha256: 05565b0f08c6a6f54b934160dd6e1d9d28da8ff8d19f84aae18aec343fba92ee
  ops/sin/minus-2e7:
    input: 55e85bead857cdd5
    out_sha256: ac638a40b03c007c32c348a433bcb1fcf2917819f13b1b49cc57ce833762e9f5
  ops/sin/plus-2e-1:
    input: cac2360f32bba171
    out_sha256: 6f41837beff535e4a9483e2538163b7c9e04cb28411827b457d002a7f575cfab
  ops/sin/plus-2e-12:
    input: 8307e0d0557e0ae3
    out_sha256: ae9d78bf57ddc82eaf36425523764d0ab9307850b8d6868829c6fe953b86f469
  ops/sin/plus-2e-4:
    input: d1fdd8ca2ccd5750
    out_sha256: 0489c1e2e5baab6d8e013438ac4017c583fedb818606000dd844619af04fd739
  ops/sin/plus-2e0:
    input: 95e5e9675ff213da
    out_sha256: 3014c0f7c4b84f948ab27479226e77384b296a7ac8da163fdc61638304dc4efc
  ops/sin/plus-2e1:
    input: dc051c228d552758
    out_sha256: 1a15c9afbffd6950ae0428c3fd0662b9986c2bb649f2e7bda367f7c6a7f773da
  ops/sin/plus-2e10:
    input: 0a76d392a4d34cb4
    out_sha256: b925dd03ea05e396e2e4bfc0338d9ab5c6a195b67edf7c79ce4a29def70fae58
  ops/sin/plus-2e13:
    input: cdc33d91b463ba85
    out_sha256: 5eedec8e4aaf4c136eabbfcefe8792e82996a9d2b43b9754c89f7e9174fab2b8
  ops/sin/plus-2e16:
    input: 6edf7b255bdc3bf8
    out_sha256: 9f1e50b025cd11bd40982b847645ecdd444b0c8d87e4fe6d7dc9008b16da58e4
  ops/sin/plus-2e2:
    input: f88d33be54620cd0
    out_sha256: f5c2012d3b09f42917a312a82a5cfec2f77bb62b157f60f01b33cdf63195bb54
  ops/sin/plus-2e20:
    input: b7aee0a2b3180597
    out_sha256: e6c0ee684f6ba5ee7fd09bb8e3e6fa0c8cb466979477dbe8ad8acb77ade0a75c
  ops/sin/plus-2e4:
    input: a5f45790d7d391e2
    out_sha256: d3065702c30c711d6c719514c15541f3811d7d6d5e5b8741ecf6550fcef4d043
  ops/sin/plus-2e7:
    input: b5e58096f58a8596
    out_sha256: 0bc669a6639a0c545ade309beb331de4dd4911f8acec5571540d19d4131c6d1f
  ops/sin/specials:
    input: 0fa0712943b9d120
    out: 00000000 00000000 00000000 00000000 7FC00000 7FC00000 7FC00000
  ops/sin/tiny-arguments:
    input: 235a621adde96941
    out_sha256: 33434c278cc343938eb4f8e374188f1d2a1ad9ad1d4459501b9d34af3707eab6
  ops/sink_softmax/highest-1:
    input: 2e0b784a89880769
    out: 38AC5ED7
  ops/sink_softmax/highest-40:
    input: f43abc621885b296
    out_sha256: dd69b9768181acebd130c8d7b30ab786ed313c9381b0f45a229f5b4d26cb1d11
  ops/sink_softmax/low-1:
    input: 4e6e54ab83f7566d
    out: 3F6F439D
  ops/sink_softmax/low-40:
    input: 0a9bb9aa58159a71
    out_sha256: 71cfd2f3b06e8449cf48874a7c1250c1dc43049e86add4359851ee25f67892aa
  ops/sink_softmax/near-1:
    input: 1f904a80449754f5
    out: 3D80F53F
  ops/sink_softmax/near-40:
    input: 667350d23fefbf02
    out_sha256: b9ef26f48d2daed32969c4a267aff064c130595b803f5ab59a0366a8664fcef8
  ops/softcap/0.7:
    input: f978d73501907093
    out_sha256: 68588c10bf9cbaac765b6fbf3010c52e87fc8a2a18da28ceee23d5aeffa87521
  ops/softcap/30.0:
    input: 5a55c9aeda049e4e
    out_sha256: e809fd9db0a2dff5b682e042c4111acce258014da71c4aa53317efb165655e3e
  ops/softcap/50.0:
    input: 80e676545f157509
    out_sha256: 6baa12e5e7111ec6658aaee98f88710f9aea1db80f1c3c1e552d74378806fff0
  ops/softmax/all-large:
    input: 8ec2731ef07dc4cc
    out: 3E7A9A1A 3F2A4D3B 3DB861F3
  ops/softmax/all-very-negative:
    input: d6e814825c0028fc
    out: 3E7A9A1A 3DB861F3 3F2A4D3B
  ops/softmax/division-flushes:
    input: 628706d5d771a364
    out_sha256: c84ef467f9e35a07d11eaa262784b994da8ce4dddac9b84e57e48dd697c0819d
  ops/softmax/equal:
    input: 6c41eaf378c79122
    out: 3E124925 3E124925 3E124925 3E124925 3E124925 3E124925 3E124925
  ops/softmax/flat-1:
    input: be0ae2b722d2e6a8
    out: 3F800000
  ops/softmax/flat-16:
    input: f7cc0bd6d7143a99
    out_sha256: e52d04a9f8fd6b6820a204b1429acb3e6460b4e649dd640f1e94cb51dc76d511
  ops/softmax/flat-17:
    input: 035416a4ac45689d
    out_sha256: 1cd482a61042d87b59ee7d50a4c5675d47acc12adbcbceb47975c4b8a6b87dd3
  ops/softmax/flat-2:
    input: 9ab1f29635b9b303
    out: 3F09C594 3EEC74D9
  ops/softmax/flat-2049:
    input: c2a713ad4485c6a9
    out_sha256: cd874992dc5d17cddb356292ddc64eec13e88ba73ba3ca8ba97d7884728b63ae
  ops/softmax/flat-257:
    input: 28eab36e49954264
    out_sha256: 22e85144c692ea1a293ec160f0fd80cddd8d2bc13ff30ed207cb08a1491aa176
  ops/softmax/flat-3:
    input: 0b32620c725e62eb
    out: 3E9C830F 3F08AD40 3E2444DD
  ops/softmax/flat-31:
    input: 2eb66c81aea5a25c
    out_sha256: 862d9a7a177855d3d416bc4a2aa16946cd4747a7d7e807cc76b3b86ed07a089f
  ops/softmax/flat-33:
    input: 6696b843502ad875
    out_sha256: f828b01b83e2a08af55b7a822fca5a6fb9eead0a629b73689a21237577142fd3
  ops/softmax/flat-5:
    input: 99a1bb632bb8e1c7
    out: 3E84B626 3DD7A740 3E0016A2 3E5571A2 3E9A9BE8
  ops/softmax/flat-64:
    input: 68c8c25416fd8cbc
    out_sha256: bf3cca57f0ccddcd09fce45ce32f4252697436a424654199c8694068a149d700
  ops/softmax/flat-65:
    input: e0fe344416a5e76a
    out_sha256: 803b79b92e272693df48a77a6fd0fb4e8fe27ec9353d3f8f5c1cff2540d1c254
  ops/softmax/flat-8:
    input: da0da169292cab29
    out: 3DE3E367 3E08C1F5 3E89045D 3DB99E4F 3DE771AE 3DC723F1 3DBFB458 3DBE9EF5
  ops/softmax/flat-9:
    input: 0564c0377c45cbb6
    out_sha256: 51d6ce229f9342b842fa2a24db7af2d4ed2745d989c2b50ea260987f6db0f5a6
  ops/softmax/maximum-last:
    input: 25c96a500576b1d7
    out: 00000000 00000000 00000000 3F800000
  ops/softmax/minus-infinity:
    input: 1fff4c7ceb1f2ac3
    out: 00000000 3E89B2B1 3F3B26A8
  ops/softmax/nan:
    input: 483a793100b76335
    out: 7FC00000 7FC00000 7FC00000
  ops/softmax/ordinary-1:
    input: 604cbcf8dfb8f565
    out: 3F800000
  ops/softmax/ordinary-16:
    input: cdc292afe386cfaa
    out_sha256: 711deee43fdb72cc04a92fdd1fda4ae41a17f1acb3fe642d3061c25c2f01db58
  ops/softmax/ordinary-17:
    input: af4741aeed46302b
    out_sha256: c97d050ca82309cb1398756e2c226ee0946b91de20f1c799f02e307b74d0bce1
  ops/softmax/ordinary-2:
    input: 8eab86afeee09b1a
    out: 3F7FA2E6 3ABA33E6
  ops/softmax/ordinary-2049:
    input: 33918b07708c3387
    out_sha256: 49f28568079191f108fede49d8dbcb16b7dc15f040188d38681f976c388a4869
  ops/softmax/ordinary-257:
    input: 56f22412e21fe6c8
    out_sha256: 0e6ddfac8799ae4e4bc606e9876ecb93b82939e42b910e9a94795bea88e0538c
  ops/softmax/ordinary-3:
    input: 8c865c6c39e29f2a
    out: 3F72ABEA 3C2D72F5 3D29E4C3
  ops/softmax/ordinary-31:
    input: 5e09402432356aed
    out_sha256: 98d6dfc61420585968ef87cd0d8e8150eb7dcdc7f780e8f5ebac8178da14468f
  ops/softmax/ordinary-33:
    input: 2cceb8372e90c114
    out_sha256: d706fb388b2465a03805a8bba0acff6a04ffc93b401ab536a0450563c8142382
  ops/softmax/ordinary-5:
    input: 1b7a10e56cedd74d
    out: 3E141A59 3ECA665B 3E107B22 3EA30DD0 3A023061
  ops/softmax/ordinary-64:
    input: 3eb38aec042c4551
    out_sha256: c8e747a7fd7e5fddc850acc15d69f0724322d9b7b341d85b2bf13ab891f6f3b1
  ops/softmax/ordinary-65:
    input: 08687c40308319d4
    out_sha256: 63d98df2b4da1d2a554c6ae4dd66cb04132e571852a40eea9d361c4aa290e7f1
  ops/softmax/ordinary-8:
    input: 13dc02001e58401d
    out: 3A81FE1E 3C12A178 3A135097 3F293781 3B9C1850 3A848CDE 3EA4DB96 3A3F8EC9
  ops/softmax/ordinary-9:
    input: ad94324c1f243d94
    out_sha256: 17b1ef10ccd65abfd0caf21bc41a1b66eb33fbe13ffbcb2e2250fe866ac49aaa
  ops/softmax/past-the-guard:
    input: adb848e043f9caa5
    out: 3F800000 00B33687 00000000 00000000
  ops/softmax/peaked-1:
    input: 74b65f6726cbd196
    out: 3F800000
  ops/softmax/peaked-16:
    input: b51ba6fd71faae78
    out_sha256: 5d2593e8a211d01fc264308e32f9e113e35c043e7b3cfcbc2edd239ef28fd131
  ops/softmax/peaked-17:
    input: 0b01b8f6fbb71781
    out_sha256: 698b49f9c404446feae9171376cb91e10e90b4e7d91f952d51cc517c9d93be7a
  ops/softmax/peaked-2:
    input: a6fa97aec92fd46c
    out: 380DC3DF 3F7FFDC8
  ops/softmax/peaked-2049:
    input: 41292abb76e6be10
    out_sha256: 1b5bcb5c8c8a78d4a73298aa4c1d20a0fa4aa737e887a86a968a7a2ade18e3b6
  ops/softmax/peaked-257:
    input: c574f0b4c23f39f5
    out_sha256: 5b4dff282e19cc40b5974fdc0a7f73d0e67886a235ffc31de46b978a4982fab5
  ops/softmax/peaked-3:
    input: f3f310554229364c
    out: 2A0C2A1C 285A949D 3F800000
  ops/softmax/peaked-31:
    input: e7ecd5356752cea8
    out_sha256: a5dd53d666618ae43822cc552f65d356a0bbb56c0f789e6a0f12db9ad1025fb4
  ops/softmax/peaked-33:
    input: 4695f62f1087ba86
    out_sha256: 785814e5fd3b1c15df277a9dfd876c93926139631868fc47cf54bb7f21854f1b
  ops/softmax/peaked-5:
    input: 50f17a4d13aced46
    out: 26210422 3F7EFAD4 3A6076C7 3AFFC04D 3A9A5AA5
  ops/softmax/peaked-64:
    input: 1e4ea60ac41ee2b8
    out_sha256: e23b89694e935958f6a7b0d7b2eb7bbf227d27cef803e76fd4ecc76a36bc2afd
  ops/softmax/peaked-65:
    input: 841a21045842fbf8
    out_sha256: 1ed8b9996d06c45553925583a686b192cc2326deeb7ffdea9e4b6d2d19c69aaa
  ops/softmax/peaked-8:
    input: 5975cde0eba46534
    out: 2C1C9305 29F82963 1F464A35 27B4292C 3F800000 2D4CCED8 1FAAA24F 273C39B5
  ops/softmax/peaked-9:
    input: b03df32597db4324
    out_sha256: 701b722e3a03e24c9d20f645f5ac209d021b02facf748ac70755ddb2c544a86b
  ops/softmax/plus-infinity:
    input: 6110be6c2b078ee2
    out: 7FC00000 7FC00000 7FC00000
  ops/softmax/zeros:
    input: a189df661d3c4ff7
    out: 3EAAAAAB 3EAAAAAB 3EAAAAAB
  ops/sqrt/all:
    input: 2d4ec6edacef0702
    out_sha256: 476393237ef3b869bdf4306c5059a05f75c27bab2850c9f0190ab3ee6a460c0f
  ops/sqrt/near-one:
    input: 5383a7b23f6581f8
    out_sha256: d6abca31309488a51b699a162fc4bc8ea5cedc4e9d6b7b61ae23a5b90f1a1531
  ops/sqrt/specials:
    input: 8f31962b83827332
    out: 00000000 80000000 00000000 80000000 20000000 7F800000 7FC00000 7FC00000
  ops/sub/cancels-to-subnormal:
    input: 560200e47a8c18f0
    out: 00000000 80000000 00800000
  ops/sub/greatest-with-specials:
    input: 1f37749c5e1c4637
    out: 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 00000000 7F800000 7FC00000
  ops/sub/infinity-with-specials:
    input: 9e2e6524433d2910
    out: 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7FC00000
  ops/sub/large:
    input: f109a16a28c503ff
    out_sha256: f06bab52a6c73dd936d252cc577b09bf76ef77f08e07909e9d90fad93dbd55c6
  ops/sub/minus-subnormal-with-specials:
    input: 3a27052519df2c1f
    out: 80000000 00000000 80000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/minus-zero-with-specials:
    input: 9f75b56f0829a077
    out: 80000000 00000000 80000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/mixed:
    input: c37e7bdce0e655de
    out_sha256: 5b67c0c88a0c10393509bbdcdf5aa883313d815b06f002fca7db690bbfb04df4
  ops/sub/nan-with-specials:
    input: 1c75f8f9de54d82e
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/sub/near-one:
    input: 66e7c2a8469120eb
    out_sha256: 00b5366bbaed0b225d4e092da353864f65376226dbfe6ed9a3ccef7019c375e9
  ops/sub/plus-zero-with-specials:
    input: 78c3ff05109cab15
    out: 00000000 00000000 00000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/small:
    input: 2039cbe14fec1e09
    out_sha256: dc5c5c18403a61821bac7e2beb93548ef7700b596bfc17b2359d607181122a23
  ops/sub/subnormal-with-specials:
    input: f27fca3af767b060
    out: 00000000 00000000 00000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/underflow-both-tiny:
    input: 12e503326bfe4d45
    out_sha256: d9fe23ff3c316b525db24b6e4345d9bba62937ea68146d333f8db608dae40315
  ops/sub/underflow-tiny-and-huge:
    input: 02083690f4d13702
    out_sha256: ac9b86ea3ae1c8c6cca78d214e9d968df45105eedb23967aab68f1191919c5a9
  ops/sub/underflow-tiny-and-ordinary:
    input: 10aa5e0f451628e2
    out_sha256: 61e2b69b16e445b0ae18ea88bf1b191fcc9beeac0cb48e2d5ac0c089117e7c23
  ops/sum/absorbs-128:
    input: 5fe7cc94508e04f0
    out: '00000000'
  ops/sum/absorbs-16:
    input: a5112675637c3195
    out: '00000000'
  ops/sum/absorbs-32:
    input: ca266a0c0a6df192
    out: '00000000'
  ops/sum/absorbs-4:
    input: d266aaebfa447cd1
    out: '00000000'
  ops/sum/absorbs-4096:
    input: 55e999f6db62440c
    out: '00000000'
  ops/sum/absorbs-512:
    input: f8cb13d40285a031
    out: '00000000'
  ops/sum/absorbs-64:
    input: a3f7fcf4eb0d27c1
    out: '00000000'
  ops/sum/absorbs-8:
    input: c846e7908b68109d
    out: '00000000'
  ops/sum/ends-flushed-negative:
    input: 8a573e2cafe31db4
    out: '80000000'
  ops/sum/minus-zeros:
    input: 284d0e3f6316d1b4
    out: '00000000'
  ops/sum/one-minus-zero:
    input: 3135957a1cf90cb8
    out: '00000000'
  ops/sum/opposite-infinities:
    input: 6839714d749a6910
    out: 7FC00000
  ops/sum/overflows-on-the-way:
    input: 29192f9178bbd40a
    out: 7F800000
  ops/sum/passes-through-subnormal:
    input: 1768c3f021d288b4
    out: '00800000'
  ops/sum/positive-1:
    input: 9fd2e7e8f07478bf
    out: 3CAC0663
  ops/sum/positive-127:
    input: 1a0f395f16cbe098
    out: 4315B7AA
  ops/sum/positive-128:
    input: 318b3e5b14d7b697
    out: 433D9834
  ops/sum/positive-129:
    input: 335adc1f7a386389
    out: 4311A03A
  ops/sum/positive-15:
    input: 72cdbb9d71acb1d0
    out: 40D67DE1
  ops/sum/positive-1536:
    input: 414e010be949fb5c
    out: 44FAB703
  ops/sum/positive-16:
    input: a70b759e95804af0
    out: 41D30DDF
  ops/sum/positive-17:
    input: 7d1d02b96ff358da
    out: 411945EF
  ops/sum/positive-2:
    input: 02458a84715a88d8
    out: 40CBBBF8
  ops/sum/positive-24:
    input: b58c2194ce03cccb
    out: 41F3782A
  ops/sum/positive-255:
    input: 94dd089f9e32cb27
    out: 4391C21A
  ops/sum/positive-256:
    input: 8391f1bcf79470b0
    out: 43BA2A4D
  ops/sum/positive-257:
    input: d331f5af20bf378e
    out: 43B24C5B
  ops/sum/positive-3:
    input: 7d4bd8ef7a3cc0c6
    out: 3F49EB53
  ops/sum/positive-31:
    input: e298b6cce9c56bda
    out: 41FBD370
  ops/sum/positive-32:
    input: 979f3f0ad74c1804
    out: 4205904F
  ops/sum/positive-33:
    input: a1f92f0b910f2a9b
    out: '42055148'
  ops/sum/positive-4:
    input: 87f3695abe80b611
    out: 415F8FA7
  ops/sum/positive-47:
    input: cc14a96eea6f1cbe
    out: 4281FDA3
  ops/sum/positive-5:
    input: 48ebaf19a5e84301
    out: 410D7558
  ops/sum/positive-576:
    input: d1e5b0e7a1c834eb
    out: 444BD9C5
  ops/sum/positive-63:
    input: 20aa00ba9a6a4d4b
    out: 42B4AFB7
  ops/sum/positive-64:
    input: bcb1f4500145336f
    out: '42929264'
  ops/sum/positive-65:
    input: a70c33d2ac612c07
    out: 42B38904
  ops/sum/positive-7:
    input: acaf12e0dd6442c3
    out: 4156D15C
  ops/sum/positive-8:
    input: 768920a45b58a529
    out: 416B73A9
  ops/sum/positive-9:
    input: 4f257ba364c05446
    out: 41BF0466
  ops/sum/positive-96:
    input: 31d7e9b480277463
    out: 431DDA56
  ops/sum/signed-1:
    input: 696a227e31b730a2
    out: 3DCCBB93
  ops/sum/signed-127:
    input: 7ae081a3a6fa63a4
    out: 400F3193
  ops/sum/signed-128:
    input: 5ff97618100e22f5
    out: 409D69C9
  ops/sum/signed-129:
    input: 48b891e890949e79
    out: 40AB55D0
  ops/sum/signed-15:
    input: 184bed686aea4e50
    out: 41BA1D71
  ops/sum/signed-1536:
    input: b43b6566e4bfe3c8
    out: C0E544E5
  ops/sum/signed-16:
    input: d26b37defc01e0a6
    out: '41614681'
  ops/sum/signed-17:
    input: acc5a8c1b6c4ec0d
    out: C0D855C9
  ops/sum/signed-2:
    input: aac0d0cede6f38a4
    out: BFAFC3B2
  ops/sum/signed-24:
    input: f5d094e62db4e76d
    out: C08D1D6F
  ops/sum/signed-255:
    input: a43db7ffc97fbd11
    out: BF01BE3F
  ops/sum/signed-256:
    input: ca4582e6c6d61f21
    out: 40BD49CA
  ops/sum/signed-257:
    input: 89e9287b911b51ec
    out: BFB8976C
  ops/sum/signed-3:
    input: e63ea709c4087f16
    out: '40027184'
  ops/sum/signed-31:
    input: d2280b9c5a0f4da0
    out: BFA85A26
  ops/sum/signed-32:
    input: fc2f42a7cc555454
    out: BFC5E886
  ops/sum/signed-33:
    input: 8ac4ed559c4a8f22
    out: 40FEC1E5
  ops/sum/signed-4:
    input: fca6801d50d820fc
    out: C1003C28
  ops/sum/signed-47:
    input: 00ea601bdc6178dd
    out: C1001225
  ops/sum/signed-5:
    input: a5606364e276fa79
    out: C129388D
  ops/sum/signed-576:
    input: 2f942c5646f2ad57
    out: 41CC542D
  ops/sum/signed-63:
    input: a5197cb414e05cee
    out: C14CCE34
  ops/sum/signed-64:
    input: 183c24e8ebab3192
    out: C128D129
  ops/sum/signed-65:
    input: b15a8d77dad9b38d
    out: 413FDCB4
  ops/sum/signed-7:
    input: 54c14a91889d445e
    out: C0A07DCE
  ops/sum/signed-8:
    input: 6eae56e0ca9ac66c
    out: C11DDB9C
  ops/sum/signed-9:
    input: 2394c3a19b105c9c
    out: C0CDEABB
  ops/sum/signed-96:
    input: d9dd55ce56953d54
    out: 40E28F97
  ops/sum/small-terms-first:
    input: e4566f096035787f
    out: 4B800002
  ops/sum/subnormal-terms:
    input: 15dc215f410dff77
    out: '00000000'
  ops/swiglu/large-1:
    input: 5ffa900e2febbd00
    out: B72281B1
  ops/swiglu/large-1536:
    input: dafac36e5d3fdc99
    out_sha256: 34e0472bc53fc69f7f3528d6067c3ae8a3b59f4425f1c884deb138939b8a232f
  ops/swiglu/large-16:
    input: 7f830d93cbcd23fa
    out_sha256: 2d2027a5f105635bd7ff058ec57a1659f2595238642167a19860eb559931465f
  ops/swiglu/large-17:
    input: 3c44a6c0150c635d
    out_sha256: 0b2d27c9cb05ec5c7dd910e50b7d580f667a3782cd577968e22279d8cc492567
  ops/swiglu/large-65:
    input: 845c7d009dcf9803
    out_sha256: d7062ef31d10a09dc4f8c451eb35cd93c48c85dddc8228f8b18b4b027e5d82b6
  ops/swiglu/large-7:
    input: f56dc92805fec8e0
    out: C1D687BA 40C2DAE5 C184D6E3 415701BC C21B66FE 33EC089C BCBC05A0
  ops/swiglu/ordinary-1:
    input: 3db249576ed9819e
    out: BE89B0FA
  ops/swiglu/ordinary-1536:
    input: 25beb1d2061664ad
    out_sha256: 4475b6faacd8b6c6e920d5afde6c15249bbc9208f5405f155469b2ebea72f506
  ops/swiglu/ordinary-16:
    input: dfcc43d626f080ec
    out_sha256: 491a85986f3802690e36b3d9f323488e6e5a77e026b8a0aed83b1a2c995cc4e8
  ops/swiglu/ordinary-17:
    input: cf28b6ed5fa4be76
    out_sha256: b94b53a9b9a738594e0a2e204b982b293184e84f1bdcd98465fcae7a31723f01
  ops/swiglu/ordinary-65:
    input: 85d1aed4ed5ab426
    out_sha256: 85e880f6b3d2723a6b19fa7f13eb15b448d957957c61d14e27b506c0f173ce8e
  ops/swiglu/ordinary-7:
    input: bc88d61d9c77d95b
    out: BD2C263E 401EBB82 BD1263A4 3C2E553A 3E983A5A 3EC28A66 BFE00D5E
  ops/swiglu/underflow:
    input: 8a3a795d1e6efe08
    out_sha256: 41542d23162e69e921878ea9cf3e636fdeeccec8fb94ddeff4efd191b5bcd8b5
  ops/tanh/edges:
    input: 10147f2387b76744
    out_sha256: e1c0526e392dcc9ee278901da14ace527cef0a0ab5a209fc306e054a8def2cfa
  ops/tanh/large:
    input: 56940f6aed20ad43
    out_sha256: e30f180fbf9292c860f6b8889e9ea4c8eb9ab340804342fc8997cb8f7995cf91
  ops/tanh/middle:
    input: c2ee660d6e650302
    out_sha256: 98178015b6780b8ce683adcf8d9f0f681282281ff4be2a5b5f69038279858f5f
  ops/tanh/small:
    input: 0e6dec47b950bff9
    out_sha256: dbacaa019fa2ea998f35ff23731d8688d19d8e4b4cff2a0a23f190ca13f07afb
  ops/widen/above-f16:
    input: 1e49a354b33ff7c8
    out_sha256: 732ceb2718313f1cd5af7d354ac2cdd10730f9dd7347b4f642ffe7ad18c76eb6
  ops/widen/below-f16:
    input: c05d1c1d5078b978
    out_sha256: 31efeec6157eb1cdc719b3a66778cff1d65b93a0a3cd387c80e434ebe9ae1691
  ops/widen/greatest:
    input: 236de56aa49b8dbd
    out_sha256: a872ec9cd7124504c2c77226bf44732408f9388e1e388ae1dc6364815e6de377
  ops/widen/near-one:
    input: ca4582583b5739ea
    out_sha256: d7c714098c9fb896f438b06ad912a3daab79ecb5fc009e5a8936e4f8ac932c27
  ops/widen/negative:
    input: d2567dda5a369706
    out_sha256: 019be5c52b2eaed35abc4badd3d8b261696c1f3f76c021072c21c33706babbca
  ops/widen/negative-subnormals:
    input: 4f57e9e613423b45
    out_sha256: 4ada05df08666cea57b9debe3c71a6247bcc8665f3cf36d1e23e18217cf026a8
  ops/widen/subnormals:
    input: 41ebc4837d1ffa0e
    out_sha256: de57fe0026bf1ceaac57ad9060989d11799c982c8ff817200e1ee35eef5be3d4
  ops/yarn/16-4096-false:
    input: 59c7723558d2813e
    out: 3F800000 3E66D3FA 3D502196 3BDEA83F 39EF5439 3798932C 3689928A 35781728
  ops/yarn/16-4096-true:
    input: 00da03e8e958c5f1
    out: 3F800000 3E66D3FA 3D502196 3BFE218E 3A6FB800 3798932C 3689928A 35781728
  ops/yarn/16-64-false:
    input: 7e5792588a2a6fa6
    out: 3F800000 3DAE9716 3AD02196 39BBAA81 38A93697 3798932C 3689928A 35781728
  ops/yarn/16-64-true:
    input: 44f8871b4bf4369d
    out: 3F800000 3DEE0A9A 3AD02196 39BBAA81 38A93697 3798932C 3689928A 35781728
  ops/yarn/64-4096-false:
    input: 990013dccee2ced1
    out_sha256: d4e0f28fd31e2b0a4a57762176714ea0a701191c02724f82cd25faf4392762eb
  ops/yarn/64-4096-true:
    input: b442c6d8b4fee290
    out_sha256: ebc3957c1491a5a4b39a145ebfb7b79d1a9102e4986e0ef399bc1cacd047522c
  ops/yarn/64-64-false:
    input: 98edeabcd6f570fe
    out_sha256: 177e2bbb77a8261016c96908c349f4c461a6a0d09a8840f560dd2a6461ac1471
  ops/yarn/64-64-true:
    input: 5724c09b0142186b
    out_sha256: e6f921af7546280efc08c638b65a579a8a24a1f6e0518178a51eb8acb6c8ca97
  ops/yarn/no-blend:
    input: 98844ad6ce2538f3
    out_sha256: 711853c8a1e007a862d3b557a95a59f7be09e8f277fd5907c6eaedab20722616
  probe/activation/curve:
    input: f9e004398040dbcb
    step_logits: bd8867087a49cf43
  probe/activation/gelu:
    input: e5de197e9e7829b9
    step_logits: 4ff143f60ee15996
  probe/activation/gelu-tail:
    input: 862158acf18d51af
    step_logits: 0e8bdfa0dd19450a
  probe/biases/qkv:
    input: e8094a691f1846e6
    step_logits: 0c341a8b8a2dca7b
  probe/blocks/mxfp4:
    input: 965f7c7abdf99abd
    step_logits: e91dad0ef3f397bc
  probe/blocks/q2_k:
    input: 7db77a55f5b8190b
    step_logits: 9459f81437298380
  probe/blocks/q3_k:
    input: ad3863ce1fe8ec8d
    step_logits: 2df81500110cdf09
  probe/blocks/q4_0:
    input: 3466a58d343731cf
    step_logits: 2563359c72c0df5a
  probe/blocks/q4_1:
    input: e9f84172b2b83f9a
    step_logits: 4a3b6f220cb57721
  probe/blocks/q4_k:
    input: 3c251ceb10874c69
    step_logits: 08d4f1d8c42900de
  probe/blocks/q5_0:
    input: 4a785c68e5dcab7a
    step_logits: 73d244ac88611cbf
  probe/blocks/q5_1:
    input: 2eeb2e25b1f888f1
    step_logits: ca4c70b606cde92b
  probe/blocks/q5_k:
    input: d59ff9433c0ee1d3
    step_logits: 62ea24f24dacdc42
  probe/blocks/q6_k:
    input: 7e6ce1f53073ce54
    step_logits: 56ffe90d713ebbcc
  probe/blocks/q8_0:
    input: ea2a096a35941b0c
    step_logits: 8cbc1768baaad853
  probe/cache/values:
    input: a138d936f153213c
    step_logits: d96983a921c7cdb9
  probe/heads/map:
    input: 3b1232823203d288
    step_logits: b32aab2c27d86a1d
  probe/mask/blocks:
    input: 977e7a43599630c9
    step_logits: d2daf48d60db74d6
  probe/mask/causal:
    input: 8faf6c5ed8b6a2d3
    step_logits: 599842d6d88500c5
  probe/mask/chunks:
    input: c5411cd47e57474d
    step_logits: fce7b1b5ef10cb62
  probe/mask/long:
    input: b176a4c8b3074c79
    step_logits: 7937e1c8b564f4af
  probe/mask/window:
    input: a77f20ece07dd3a4
    step_logits: dfbc3d01e8615241
  probe/norm/final:
    input: 711e6c022effd4fc
    step_logits: 8b637ced30f029f8
  probe/norm/inner:
    input: f7ddec5a0891d3fe
    step_logits: 6438220665e1fcbd
  probe/norm/layer:
    input: 4eb608305b392923
    step_logits: 598b1845134dc0d4
  probe/overflow/activation:
    input: 4b5ac8c072609f97
    step_logits: 3d26358da95226eb
  probe/overflow/norm:
    input: fc96d3d3e50b8824
    step_logits: e9400cfd7b089911
  probe/overflow/product:
    input: 72ffe8d2876f8344
    step_logits: 536fb4c4cba7a3e9
  probe/overflow/scores:
    input: e8ee742d785220d2
    step_logits: 239deccec8cc53a9
  probe/rope/far:
    input: d5e0b3b726cc6f6e
    step_logits: 00bcf72752f27e3a
  probe/rope/near:
    input: 141c8e21ae9952a6
    step_logits: 2f4ae2a9c5776376
  probe/rope/scaling:
    input: 3ee88c0a4917fea0
    step_logits: 162ab4b8cf10b0d3
  probe/rope/yarn:
    input: 9442ece8d7708f83
    step_logits: 9ce5bd269d818247
  probe/rope/yarn-bounds:
    input: 1a0bd5ea50a0aada
    step_logits: abebf41ade0e3361
  probe/router/ties:
    input: e0fc7c8adea912f6
    step_logits: ce6d869b6beb8bb7
  probe/router/weights:
    input: d60a7972100c66e6
    step_logits: e6e0a463e02ea4f6
  probe/scores/caps:
    input: f8ab4b2f4c619cd4
    step_logits: 865c668b09f1183b
  probe/scores/multipliers:
    input: ef09e903530a086f
    step_logits: 1fecbc0380b90758
  probe/scores/scale:
    input: ae267658b9d897b3
    step_logits: 410c5c8046abd06a
  probe/scores/sinks:
    input: a80a34c638596b83
    step_logits: bff2aa3eeb893be2
  smollm2-135m/accents:
    input: 0ad26a8339bff88c
    ids: 63 45586 1264 425 37366 9148
    embed: 209ea4781c120de2
    ln1: 14bdb0d1797c4cd5
    q_proj: b5db9ac7c6324c5b
    k_proj: 62fcfd431ef3e64d
    v_proj: 1e57634a1dfbb2a7
    q_rope: 7aacc7853e88d8e4
    k_rope: a7a1d27004f386ec
    scores: 712214214dcd4b5f
    probs: 353948ba02dc39dc
    attn_out: 387d007c3603b762
    o_proj: aa7c5ab923bdde56
    resid_attn: 2c20bdf80d6a798c
    ln2: 5e7ddeceeb43c7fe
    gate_proj: 345bf5b3692b3b0f
    up_proj: 0f9759dac3cb1512
    mlp_act: a26e45ec0e3ce8de
    down_proj: 9fbb498cc44fecfb
    resid_mlp: b2ea49c11eae1719
    final_norm: bce531397af17473
    logits: 298183e2f5e455e3
    first_layer: embed=3c7d19 ln1=bacd39 q_proj=f6505e k_proj=60c547 v_proj=b3ecc4 q_rope=402f1d k_rope=b4f4c5 scores=a59906 probs=8cab70 attn_out=3fac9b o_proj=86ee4d resid_attn=6b8665 ln2=06af9f gate_proj=b2574c up_proj=501f37 mlp_act=d38ca7 down_proj=db5175 resid_mlp=d2a31f
    step_logits: c5887c53331ecb5a
    generated: 198 198 49 30 15442
    argmax: 3237b108e9989111a785cb8510e228b8a20b5b21ad00766f0f34bb53c5349e01
    witness: de1187a9ac7badee28bd3c8a55b3ba3fccc6fe234c7410dae712e77a22556ceb
    p0: 23959bbcaa488297
    p1: df009939fe5fc30c
    p2: 683b41c8a3df6584
    p3: 8bee65fc001156ef
    p4: bd0b8cde7beddefe
    p5: b563eb5c2bafdcc7
    p6: 0ad65b11910d0549
    p7: fd06d119a185bc8b
    p8: 618b5d8d31accd8f
    p9: 3275df215b701b10
  smollm2-135m/after-end-of-text:
    input: 8963d51d410cdf7f
    ids: 504 1112 30 0
    embed: 1cdb99d17e1ec06a
    ln1: efea0beff52d0ebd
    q_proj: 9b4c2d2c2c477bfe
    k_proj: 8266bd446bd916a7
    v_proj: c6bfbf7e50a8e006
    q_rope: fb614d5796a33b74
    k_rope: 6f5ab87679747f4d
    scores: 2f80dc92e9768b48
    probs: 254c86b442905bda
    attn_out: af4087b9c084eeab
    o_proj: b55ebfb6dee57496
    resid_attn: 0ad7db0501e468c0
    ln2: 5c23d215a1639f15
    gate_proj: 41eecbe6d806f50b
    up_proj: 21ad022c6f702f9e
    mlp_act: 8b29edb73a275140
    down_proj: c119f07f42bda893
    resid_mlp: d123404912253ea0
    final_norm: b545bd7f0569bb08
    logits: 2d301ff46a4b30fb
    first_layer: embed=b9e162 ln1=75c968 q_proj=7d2ff8 k_proj=189856 v_proj=5bae6c q_rope=fb27f3 k_rope=c1dbf9 scores=4aac0f probs=754a2b attn_out=b5a3c0 o_proj=9ee5c7 resid_attn=7b0b7e ln2=1fc519 gate_proj=b00773 up_proj=9c51a8 mlp_act=8d461a down_proj=107f24 resid_mlp=70a5cc
    step_logits: ac1ff5171620f522
    generated: 504 216 33 32 3529
    argmax: 3b9e2e80e4e13c2c9e363e5e8be07240c8847acc4d130b2018d4ecc158123c30
    witness: 1d275e9f06eac56ea58d9398818abdb32044fd463134556e3375911f8fc35900
    p0: 1d7e84f3b8d655ca
    p1: b9ba3625f31c81c7
    p2: cb5d053d4afbe700
    p3: 9017d5714dae5e14
    p4: b020a81c500d2899
    p5: d21ac43e4231a971
    p6: fd711b5b10c95f19
    p7: 9b22051df2945719
  smollm2-135m/chinese:
    input: 94eb570567b205eb
    ids: 18645 250 48392 138 12831
    embed: 9e33ccc585c0ee45
    ln1: 2cf63d0f2449f17d
    q_proj: a6e735febe4c35db
    k_proj: 96e36f8a470f3f5a
    v_proj: 2d1d78b4270b4f81
    q_rope: 9d71e7fa84df7e1b
    k_rope: 0ad9be0ab03f6bd2
    scores: d3ef20fb5afe1d6d
    probs: 94b6d70012576272
    attn_out: 6cc90fa3f740d11c
    o_proj: 77ff541e8dc4b733
    resid_attn: 3f4133aa7b28836e
    ln2: 303a7904bb526460
    gate_proj: 1ba15c301ed507b7
    up_proj: 4dbf05d4855955e2
    mlp_act: 76f35676ccc23723
    down_proj: c31c8f1361ec60e4
    resid_mlp: 0ad14568014a3066
    final_norm: e25882dbae4baaee
    logits: 64c88a3740fac606
    first_layer: embed=b94b27 ln1=36c6f4 q_proj=b351be k_proj=c7855c v_proj=5d5c09 q_rope=cc154b k_rope=076ebd scores=62be9d probs=6b350e attn_out=33e1f6 o_proj=01734e resid_attn=e52063 ln2=5c7435 gate_proj=9ec16f up_proj=ab4af6 mlp_act=3b9525 down_proj=db7e22 resid_mlp=6c56fd
    step_logits: dde6a06cfd7d6428
    generated: 19805 235 15076 122 26986
    argmax: fcca2ee72076748f376f71d90b613b2713b756a5d793e692eface3451c5d3abd
    witness: ac4e45feeb583ae0d3d843249b61b375cc12bd227a51c3c55c4223b6ade74036
    p0: 22cc53c210b5b8cd
    p1: e68972782e037d28
    p2: a2e7ca8c549b9beb
    p3: c58ca44516becd0c
    p4: e03fdc8029a99bd6
    p5: f64003bf19efc2d9
    p6: be8efff033d22eea
    p7: 1c8ace019a73526c
    p8: a7779d07af37377b
  smollm2-135m/code:
    input: 5eff85be8092ba1c
    ids: 1604 803 24 81 28 278 727 198
    embed: d0ea9cbad7efe242
    ln1: 28d400fca87d366a
    q_proj: 097e561e0a4825ff
    k_proj: 7b7ea92220638a8e
    v_proj: 869a0be68690ac56
    q_rope: bbd28d4a3b830c20
    k_rope: 660ef73a10776059
    scores: 95d4694c9c8e0af6
    probs: 06efae552730d06e
    attn_out: 2fe1b54744562931
    o_proj: 9a8523bcab71a099
    resid_attn: 756a271bc9eb7c62
    ln2: d9254f92dd16c874
    gate_proj: 2b6a56c921843a4d
    up_proj: 0ed44b34ec037fb6
    mlp_act: cd564e2b2bc32afe
    down_proj: 72ef834d59d6e041
    resid_mlp: 8b35302fea03fc61
    final_norm: 1521562d36671e28
    logits: 9e2f851980f66290
    first_layer: embed=2f9b65 ln1=41e482 q_proj=8e1c98 k_proj=6e51ee v_proj=a868b0 q_rope=52f400 k_rope=ff2d02 scores=33fbab probs=3ca180 attn_out=0e836b o_proj=48a067 resid_attn=055979 ln2=22bf90 gate_proj=4240b5 up_proj=5c30a2 mlp_act=a5ee91 down_proj=ab0e11 resid_mlp=223c0a
    step_logits: ea50efce311f2a73
    generated: 197 5406 253 1232 278
    argmax: a7afb77cae6acb94acbac03f511a86ed50628601f30dee89c0e87bb395a5fb6d
    witness: 2785949d71f213cdd82289bf973899b6155125b84590f712281556d0038e74c7
    p0: 3fbb6ba547a92a4a
    p1: d7158132c55a62eb
    p2: 7c8d70df545032e9
    p3: 6ecd3675483b6485
    p4: 362262388339554b
    p5: 423f99a28dc7c725
    p6: eb895281c0f1df30
    p7: 1b712c43e02c8728
    p8: 1b413bb3d20c89ed
    p9: 71bb2c2dc89c9a4d
    p10: 90be2e9e1dd28f27
    p11: 0c3e706d428d4836
  smollm2-135m/cyrillic:
    input: fbb6930b42dd90c7
    ids: 155 249 46879 16464 32547
    embed: dc2f48cbc1affbc4
    ln1: 825b8683e30580ae
    q_proj: 0cbd97d8dcfee1e4
    k_proj: 4b35c74473f1f1b1
    v_proj: 49cb811271241755
    q_rope: ae2f3ee9f9e39a89
    k_rope: d88d44fefac2f124
    scores: 2a8c82072b23c8c9
    probs: c1ec4867321a3016
    attn_out: 69f50b0889099868
    o_proj: c938de8aa078808a
    resid_attn: 79acccb21c2d78a8
    ln2: a8fc5a5446a88194
    gate_proj: 86b609202ca4b9da
    up_proj: d197a109474ec3e2
    mlp_act: 3e62e58f09304faf
    down_proj: 9b4ee75d87413365
    resid_mlp: 1438283604420c5f
    final_norm: 79ab2c2cc89d1c2f
    logits: 5fa8ad03a9bcfbef
    first_layer: embed=d932ad ln1=04df3e q_proj=123da4 k_proj=c462f2 v_proj=51db23 q_rope=f3a716 k_rope=3b904a scores=caab1b probs=048d80 attn_out=f68b1f o_proj=cc237c resid_attn=dd3fc8 ln2=a31d90 gate_proj=181448 up_proj=3ca5f9 mlp_act=8b77f8 down_proj=bc9e77 resid_mlp=ae08dd
    step_logits: 739cb5d560377dcd
    generated: 24674 16464 14714 32547 23947
    argmax: 1b155c465b6729945932523ca6837eabaa61197e58ddd0880727d71015b414c0
    witness: 9bd6cafce78c46e0952cb7cefcc5e2f9743baee802e0c22c7910d21b34b6a87e
    p0: 87edc3ad3b807756
    p1: debc67725360fb4a
    p2: 7a89436948d35043
    p3: 4aedf3cb9c8d02c0
    p4: 7870dea2987eabe8
    p5: 9ba4b1a822c9175b
    p6: 204215da27c6a942
    p7: 05ec883859aa663b
    p8: f348bd5c956f9fcb
  smollm2-135m/digits:
    input: 2548e9289ee94a6e
    ids: 33 34 1672 216 35 36 446
    embed: 2f60d4667db8a1a7
    ln1: 200d1d61496ed415
    q_proj: 005b4e7873b1ff47
    k_proj: 4137e904afebed29
    v_proj: 02690f55ca465983
    q_rope: 1fead81d0605376a
    k_rope: 20673ecc0345fbe2
    scores: 6b2a31fa4434bbda
    probs: a64fd1759a19025a
    attn_out: 8f6c2b54bb49b581
    o_proj: f2ead47cde4d58cf
    resid_attn: aef893b6ceb21c7b
    ln2: 0fc4c11ad39a51c7
    gate_proj: b431a29cb887dd9f
    up_proj: 8a603e6786238869
    mlp_act: c07a9c7fb9fa18f9
    down_proj: 926a82024462406b
    resid_mlp: e651b6723b4f5bf1
    final_norm: 1535a05c622bee3c
    logits: 18540c0ffad634a1
    first_layer: embed=a5e428 ln1=364d81 q_proj=0bc00a k_proj=277ec3 v_proj=08a337 q_rope=5c85df k_rope=1843a6 scores=599a80 probs=49bc33 attn_out=45ae29 o_proj=9283f1 resid_attn=1902ba ln2=145f9a gate_proj=c071f7 up_proj=df87c1 mlp_act=3acbde down_proj=4191bc resid_mlp=d414b7
    step_logits: b65c9fe57198b070
    generated: 216 33 34 32 32
    argmax: 803b5cf069e29f96a53952260636821bae9db34b1f118b3cf933617fc32e453f
    witness: 444ff31539df9c16fcdadcd88a7f9c2d8285356a6460775bf08763a6d0ecd3ad
    p0: da019b59331b2ffb
    p1: fbce87d30cb93f7f
    p2: 379d69e2c5c3a32e
    p3: ecafa6b44eebe779
    p4: 9a1293be85713db4
    p5: bd38169b9dc52ded
    p6: ff9fa6d11a97438d
    p7: 797461781ec9c6ca
    p8: f63c954009cf48e3
    p9: bf69e265fe47e548
    p10: 27291072d825b6f8
  smollm2-135m/emoji:
    input: 45e5edb31f3ea724
    ids: 57 4636 247 114 31752
    embed: 1600791981b7352c
    ln1: 13f26979dda4b88f
    q_proj: 2563cb3e666b1d32
    k_proj: a2a410022442b17a
    v_proj: a6a814ba3e585feb
    q_rope: 3b11facd6cb9c6d2
    k_rope: 3b93a6e85912b9a9
    scores: 55ffaa979527bf74
    probs: 13d51522e1322018
    attn_out: 0a0ec785106e6202
    o_proj: ef1a07b80818b705
    resid_attn: 7172939db393284e
    ln2: 12a7fe29aad5b10d
    gate_proj: 720b22cbc56d9e96
    up_proj: 1950ec592d1262bd
    mlp_act: 5ce9c56e64806889
    down_proj: 4d4984a9653613de
    resid_mlp: 5089c39439897534
    final_norm: e32e116852e30243
    logits: 9285dce5a2dda03e
    first_layer: embed=56216b ln1=dec248 q_proj=e94535 k_proj=ec8864 v_proj=449508 q_rope=a8eb50 k_rope=524946 scores=ce0406 probs=b4c56d attn_out=558811 o_proj=dbf66b resid_attn=1f0437 ln2=d78da4 gate_proj=e13c72 up_proj=9d944d mlp_act=60e2a1 down_proj=02ff66 resid_mlp=23d0f1
    step_logits: 29d2db93999fca24
    generated: 198 198 57 5248 253
    argmax: 3c27acda7b3039c8ced743895ae73d6071d6a96d0cb647c21bf1224bd5c13b20
    witness: 02e9efa3d026b7a50b7481a797aaadeb1b49fb3525e3601f0e5b41a9059c6fc8
    p0: 64a099ac2c44dd6a
    p1: a23ed4ed1d64aeaa
    p2: 69c1741d617c1b48
    p3: c5e2b5e241eb656b
    p4: dd8346fe6052b46a
    p5: 892baa6c2ae1c203
    p6: 0b3572d5c41177cd
    p7: 179499899b8a6761
    p8: 6d111514ee585818
  smollm2-135m/long/generate-128:
    input: 1a2ad125dc4537e7
    ids: 42703 452 31939 42441 1956 399
    embed: 59ce0893e7121505
    ln1: 1a9a641d8e1a6a10
    q_proj: 712bac13b5588331
    k_proj: fea94c69c6f3a652
    v_proj: e57ab38131c11dcb
    q_rope: 479f99b51977c533
    k_rope: 680f434af05e816c
    scores: a5638f1aa56706d1
    probs: d6e5d97914b30609
    attn_out: 08432c2174678723
    o_proj: a93883bcb3aa80d1
    resid_attn: ce539a66e9b08443
    ln2: ab894465e76845f6
    gate_proj: 41e113fd48cb3153
    up_proj: 901354d72e40b916
    mlp_act: 0f407af16e1be0e1
    down_proj: 9b686fd8e3aea967
    resid_mlp: 8b59acb61a9ce614
    final_norm: 0348e521891e6f2d
    logits: c1befdc03e8ad071
    first_layer: embed=aa17cb ln1=c16103 q_proj=5e5cda k_proj=f29dbe v_proj=06af66 q_rope=7303c8 k_rope=a8b5a9 scores=518a59 probs=f50a30 attn_out=3f4227 o_proj=91eca3 resid_attn=ba474b ln2=069bfe gate_proj=64d51e up_proj=c05956 mlp_act=22d2bb down_proj=f98ffb resid_mlp=6ed938
    step_logits: c472322b47efc550
    generated: 304 36738 304 315 281 3690 216 33 41 30 41829 8971 5941 100 30 198 198 75 33 32 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 33 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 34 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 35 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 36 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 37 77 378 808
    argmax: 9828c28c335e2d3e75364d11180cc61abc44233c8cde381a739e6e27053963bc
    witness: 3e70e35ed4c49c105db17444e5276a08f2fd2e73b383907c88c4630559907775
    p0: e5b19b96acf102a9
    p1: 24e46499c4ee2a41
    p2: 6d92009cfe99b6c6
    p3: 3307f583cb0b3e38
    p4: 20cbf65c762edd41
    p5: f864363b04d9ee43
    p6: dcab2022f7c7c29f
    p7: ba99d5cff3273eed
    p8: 6724d397fd712141
    p9: 6f2a6d65b13ae7b5
    p10: 73063d2f280e2a36
    p11: 461398f149b1f623
    p12: a09864d3b4726d9b
    p13: 07ff0b6028ca0465
    p14: 7eb7b533ab7234ab
    p15: 74bf30a60219914a
    p16: 34bea33f51319144
    p17: fe53f5d611a57e19
    p18: 8980964f9061f837
    p19: c4a8d11809f5aeb6
    p20: 4f611c447edf0cfe
    p21: a4f167e54dceb922
    p22: e40c30e77fb37299
    p23: 5b994d08b2cf653f
    p24: f69db134bd540ca5
    p25: d375d8e433bfc6b7
    p26: 9ee417cfa611e5be
    p27: 7f9a614a09c1715e
    p28: 86e61d623cd57580
    p29: 9e86f40e608d1e83
    p30: 220a4eecdbe17210
    p31: 846805e539857965
    p32: 24d70b6184fb82cd
    p33: 5036a02e1418e697
    p34: ca11d6d9f8f4dd7f
    p35: f7897a319c641570
    p36: ea57457a1b56ec86
    p37: 5f18a467e175fab0
    p38: acc0a18b1a56aa5e
    p39: 9aa1206e755dfcd0
    p40: 150b8300259da023
    p41: df1494ce111ff604
    p42: c04aa8e84a8fd0ab
    p43: f7050bc378609beb
    p44: eaf366afbf544883
    p45: d8c3d1cd1bce65ff
    p46: b2db9aa8bada671e
    p47: 4cda989ea6038637
    p48: 59918d67ced5dc2a
    p49: 219f33c3147d5181
    p50: 017484792e10acdf
    p51: 14779d85562d3dc9
    p52: 43ec3202810f5138
    p53: b99d1e92f166ad06
    p54: 8ba01a96baf4f908
    p55: 8d257a0ad00d84b4
    p56: 95a7aa15e48a6462
    p57: 8e2422e9f69c7efe
    p58: 639fb1cf0a14dc9e
    p59: e0fb9e41e4602c44
    p60: c86efe5039548e65
    p61: 88becf62557ddc6b
    p62: 88e128325f2d80f6
    p63: 15f5d38a8473c15d
    p64: 2931f6d9c9389857
    p65: a6521ffe2882a652
    p66: 51268a9162fbfd62
    p67: 8e79ac6018fcd19d
    p68: a167c7909d5ab572
    p69: 0a00188d5b2027ba
    p70: 33d72a79bd13df77
    p71: 9e0cfdbc47edf0b8
    p72: 0531134ea6f4ea7a
    p73: 3ee9d2af1665d8ba
    p74: 2d56550d3bf73b96
    p75: 8d5d4f784151046f
    p76: 8a7507a0c42ad098
    p77: 6e0661a534209d9f
    p78: 4a0e932f2407f894
    p79: e1ec159703e105c6
    p80: 26a7b1e3cae6c82f
    p81: 34eeab3314eee4e7
    p82: ad50d268e90cce11
    p83: 2e5f4760e11675f2
    p84: b441e1ed81009813
    p85: 07083ad83a5381a5
    p86: 292f25089976c26a
    p87: 13f9148272c8cac6
    p88: 8483b7793e418bf8
    p89: fb081016a2d1e08a
    p90: 40a8a7dc1ab79889
    p91: 0054824281e612ab
    p92: 5adffe2589d4a0fc
    p93: 3f57b8e49aaa50c3
    p94: c12e0ef3b9fbdd5a
    p95: ff18b5814521f6af
    p96: dd3ee044ed56c7e6
    p97: d08dc3c39d7ebbfc
    p98: f4a91913e1af924d
    p99: c683e56f5d027d4b
    p100: 63a6cb34cc1ebd80
    p101: 5016c98dd0fa5a63
    p102: 62ddd1ac9360bb88
    p103: 19d4d49c4bbff309
    p104: e0893759d9af4e54
    p105: f54b11c3d802f007
    p106: 432e49a829a35cd8
    p107: 030df94e644a38b1
    p108: 45a49b9e7e2cb565
    p109: 23ca3488c0af781d
    p110: e83ae049e5e48016
    p111: 970ec086bbf5fda7
    p112: 6c4825ac31d5816a
    p113: 4f2205b749faa9ab
    p114: 881d0dabeecfec2e
    p115: 6105806d4c863dd9
    p116: 72b12984b8682a27
    p117: 41ab59a1cf0ab5a7
    p118: 3bb31bd30d38cc9d
    p119: 4ac033d3711ff3d0
    p120: 8dada03a7f870369
    p121: 18daaf156a4b67a3
    p122: 6f83bbf918dfea9f
    p123: 616f930601e0a66b
    p124: 1fffabe4bc4f3881
    p125: 80023b4cf2fbd12e
    p126: 3f2639267fad835a
    p127: 63dd637fbc0c77a4
    p128: e27d219b4245ac90
    p129: b3314650d20504b5
    p130: 13cdb687e170ae40
    p131: 9803c380311da040
    p132: 385418f94170c251
  smollm2-135m/long/generate-512:
    input: cf8294070d12b91e
    ids: 49 7377 338 665 359 32581 800 694 1014 42
    embed: 79369d51ee986b77
    ln1: 37adb904a6152a67
    q_proj: f53de31b05168ca4
    k_proj: 65e0378f8be4e934
    v_proj: 43aa0414e2ebd70b
    q_rope: f4819bcd56aca834
    k_rope: 932445cde2f8ad37
    scores: fde2319bdf7196c2
    probs: 93003c0719a3519a
    attn_out: eb853e3a0bc1fbaa
    o_proj: 4f598ba5ef76b221
    resid_attn: 5376c4561e51f37f
    ln2: cd30cee41376c3e8
    gate_proj: 7aae91a142782b68
    up_proj: 771518d9de96261c
    mlp_act: d033c57e1c9f46b9
    down_proj: a8caa65d62a3bb57
    resid_mlp: 8aacc0995befa317
    final_norm: afc24544216272a3
    logits: e2cfd176d99769b3
    first_layer: embed=8bb627 ln1=7f6cc4 q_proj=0f75f5 k_proj=314877 v_proj=f769f7 q_rope=028501 k_rope=7b58b3 scores=38d26f probs=fd4fbb attn_out=028015 o_proj=bc2f21 resid_attn=0881d6 ln2=9d4b8e gate_proj=c4cc0e up_proj=819e8e mlp_act=66e664 down_proj=5b6f7b resid_mlp=87a1b5
    step_logits: ab3169cffb42113a
    generated: 198 198 504 390 93 216 33 30 33 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273
    argmax: a72401a93041c7c98512eddbf742c9b2852be29ceecfa26237ec927cf867908b
    witness: 2e8375a20d070418dc3d2b5071e34d724fbbef8ccb685394b85e37035f55c4c4
    p0: b58a3f2138f1ff56
    p1: 42dd55a8c5c4a472
    p2: fb4ccff1ec3b001b
    p3: 26e213f5ebda15cd
    p4: 4847374c512f207f
    p5: f417511c5da4fde0
    p6: e976ee757ed590f4
    p7: abbc65a73b8a72ed
    p8: 17dbca89ee70f712
    p9: 7ef5e3bd09370d42
    p10: a32b4412fa89922f
    p11: ff18be7904623512
    p12: 55435272e5efc273
    p13: 734725fccb84840a
    p14: 082aeefc858b55ba
    p15: 034aa172da837da9
    p16: db04c312b2a40991
    p17: a37fe7d6623f4e72
    p18: 4aa63842c84b2c1c
    p19: b1cc0298b68d7c86
    p20: 8754f6e8a725215d
    p21: d6ae819e8d952a5f
    p22: 9e3483f7e6eb4782
    p23: 74291541dab287ca
    p24: 65269d52ed9ce738
    p25: 04339be0226afc41
    p26: d873e3d05dcf99c4
    p27: c3540e1cce9bd359
    p28: f07da534640e27ff
    p29: de612dfea17574cf
    p30: eec6e2572aee66e3
    p31: c7b4ac98f0344a18
    p32: 6ff9b7553381d393
    p33: 09e1b65ad32cd8f4
    p34: 7728385af3e85273
    p35: 7214d6f4bc651f38
    p36: eada6123f9b4142d
    p37: c53120934d40cd5c
    p38: 6b502d58a470c67b
    p39: 5b47463fc688c118
    p40: c6f04d5f7ae3360b
    p41: 690fd6bea615b439
    p42: b3f24a5586dfcc54
    p43: fb4c9cd85c1bee71
    p44: a87e7fdb7e266f1e
    p45: bf4d39251ffa0d2c
    p46: 359372d46be5d1af
    p47: 9904c69d1c643398
    p48: 6e579895774b0d0c
    p49: 67615c77dad48769
    p50: fbd71eeabbf86b48
    p51: 98cee6eb6f5c7069
    p52: de244548369de64b
    p53: 4572c8dc46776b3a
    p54: 17bb6d606a546c4f
    p55: 583d32c225a69b96
    p56: 1753c8d651c8ea71
    p57: 7766ee07908710a3
    p58: b7e2c15857f333cd
    p59: 8ccb231932e86a06
    p60: 2e821284d12945fe
    p61: 13c087e84f21e0a3
    p62: f91a83acf0a49ff2
    p63: 39cb072422baa529
    p64: 107132851168edd9
    p65: 1539a6a9e4117d19
    p66: db813acaaefb2fc2
    p67: 192480727bb200ae
    p68: 04c94ecc48329de1
    p69: e1e3eef061d06ade
    p70: 0bb83ca5458e18bd
    p71: 7c07e94c152d6f7c
    p72: 0e101048946dc78d
    p73: 5fea859b5e9153d6
    p74: 3d677cead2ea4379
    p75: f3aa55e14c80eaaa
    p76: 5b9fc5dee81bbd0d
    p77: ea002016283d5f49
    p78: f43facca0043b67f
    p79: 917a53ae7d588330
    p80: 3eb7dbe04c888920
    p81: 4e73180836459efe
    p82: bb7ddf99019ca4ef
    p83: 6caea35d950cb6af
    p84: d4e1f7855fbf53e0
    p85: a7364cb1c1c4940b
    p86: e30a59df81a080e1
    p87: c714773920b1a878
    p88: cbe755e2d70e00a2
    p89: bbd1795c148bfa28
    p90: abc17687a60ee130
    p91: 66acd1cac5d2a246
    p92: 2d17a4c48753e643
    p93: b7752592a71d8750
    p94: 88a94e3614e199e1
    p95: 91d7ad660f1a4fab
    p96: b080d4dda4c92633
    p97: 89b9365c0908e251
    p98: c6ab903263d0f228
    p99: 02f83df17c07cede
    p100: 13973af4476618d7
    p101: 792f83af7d373367
    p102: c85fdcd0eb0a7426
    p103: 6e13c2e0e893ee36
    p104: 28bd3269992aab93
    p105: e5e531a7b9a81baf
    p106: 84638b45697a0170
    p107: fb9c39b1442c14cc
    p108: 0850094b8ee5f1b5
    p109: 3192ab004b29beed
    p110: 9305568bf3ffd2b8
    p111: 4bb59615dfccafca
    p112: ea5e842710bc75bb
    p113: e08d6449a99196ef
    p114: 186cfd3acf5f473c
    p115: 912e89720ebc3e9a
    p116: a3f0a4156c844330
    p117: 780a38fceaf73773
    p118: 2046ca3e8d8501ec
    p119: dff7490061868836
    p120: c927bf24588c0b68
    p121: dced21f799b66874
    p122: bddcd42e01ffd9a8
    p123: 0016339b2e17ebd1
    p124: a237127f3a28ddb0
    p125: c255e429e9097da7
    p126: efda79031c6dfffe
    p127: 23b19917ee60ea54
    p128: 9ee173c927aa3042
    p129: d494395485bea858
    p130: b497c6fe15a375a4
    p131: 2b0bc45cc45f9812
    p132: 4ab49d0b3b9929e1
    p133: 14a4ccd40edfb999
    p134: 16cc4c8da62e6cc8
    p135: 5507d120b89baab9
    p136: 5107ecf8bc90c497
    p137: 9ee41fce1cbad27b
    p138: 6a1583f02c84707e
    p139: 8b8732b293d82d02
    p140: 6db26bf1d9187ca2
    p141: 613a2d16797e74bd
    p142: 7bd8c070a52159ef
    p143: cc1ee9a6cc495e03
    p144: 67b1d7721bf4976b
    p145: 8334e90061e9df2f
    p146: 08cd961216f92d83
    p147: f3465ee871f812f6
    p148: b57bc25e95c959e2
    p149: 2dad0f9a21da2ec2
    p150: 11327623dcf41206
    p151: f06fc5f58f013d44
    p152: 088f2833d8ba4fa8
    p153: 35cfda02d09d5397
    p154: 6f903822629d6c10
    p155: a7be14a323e02305
    p156: 0798d06ad8f16c47
    p157: 3f5a60ef801a63c5
    p158: 6665e8d8535ca78f
    p159: 837a5fe512ac3abc
    p160: 3d79277260228970
    p161: fccdef3842d75e74
    p162: 5c0a8126905ab7e9
    p163: 280331bdb2942906
    p164: 87ca027a15715ff9
    p165: c2f4c053969929ea
    p166: e1e02803de640c78
    p167: fe1775f53b4fb669
    p168: ebe363eea71aae34
    p169: 8d5ffb82b867abc6
    p170: 262cbdea2500cf6a
    p171: 483b9f70bb137f22
    p172: 719729753657e81d
    p173: cf4659a32ac1a697
    p174: 14b28de8f0b18e5b
    p175: baa4f3dd6869cddb
    p176: 9c954c01b1e1b861
    p177: a0b6c1431a11bddf
    p178: 991c66f43177f44b
    p179: 97e0e65158b79121
    p180: 246bcf7254af6f22
    p181: edb1312d4c002305
    p182: b76ac309179898c8
    p183: ea4e7aaeee303e36
    p184: b0e1c1b226597291
    p185: 8b4c5244866d6a6c
    p186: df8c23c75a4b9df2
    p187: '5965288645550932'
    p188: d60376eb367a0aa0
    p189: 6684804b27fac5c9
    p190: 9bdeb6bcec62c62e
    p191: 79b0b4e74c7c384d
    p192: dbbfe7b31ddcc7e7
    p193: c5ad36c4ad9fd5be
    p194: b3192b69660428a6
    p195: ea857d4b5aeaa688
    p196: 4a4b3e26638a7a8d
    p197: 98df1d7655f3efa7
    p198: 008ae3d42598416f
    p199: ea664c0190dcd033
    p200: 8c463e27cfa5f248
    p201: d3f1a0db191a5b98
    p202: a32d07e4c6856851
    p203: cba29e87f09455da
    p204: 013151f7462b3089
    p205: 96803ad08c2d6039
    p206: 1ba4a4668044c17f
    p207: 8b51766278180863
    p208: 617c2130de7e239d
    p209: 6ceb2b378cf620cd
    p210: 865b85443af4e15b
    p211: 86ecc8c6f3cd1737
    p212: 6bfb1385cc754d75
    p213: 7e9a3f64c8f16c99
    p214: 26781f2040e08029
    p215: d1b04b941a8de399
    p216: d7c9b2ec808d5be5
    p217: ce0429aca9f48c5c
    p218: 6f924d3c98f2b534
    p219: 72b02acb6ede9b3f
    p220: 310e985453b70682
    p221: d1d5ab82cfe45f55
    p222: 429c402689627cce
    p223: db3fa6665c05f750
    p224: 8953e468e8522a5d
    p225: c2115b9f420d335f
    p226: 439bb1346e8888b8
    p227: b5fa30deefcae811
    p228: c2ecd14a651f1083
    p229: 2f940fb95135233e
    p230: b833d1602d7b7749
    p231: 871298270e31f316
    p232: ee83ec90a7f5feee
    p233: 09d83fd1254199c0
    p234: 962e42c815b95c2b
    p235: a7b5d2ba3ea1423a
    p236: a9a8475ade65b9d6
    p237: 1da09b4f220847c1
    p238: abff2d0a8e8b7f37
    p239: 5187f0af4e2489d8
    p240: e0885f07ed8d71fe
    p241: 227221d8d8b9e65c
    p242: 723bbe0142214403
    p243: 3f5634c829bc4e05
    p244: e2aba7ac0aa3df00
    p245: 492aa6eb57946075
    p246: 4262b5b2203a68fb
    p247: f8774639c7c139fa
    p248: 16018ca106dba5df
    p249: fe47b520037064e4
    p250: 2b05b52052f18c20
    p251: 5bb50e12fcffe559
    p252: 764d280c9a20412e
    p253: a4406682e80514ed
    p254: d5b9533fd403760e
    p255: 5b095326d2fe75c5
    p256: ab037f474d785aef
    p257: baa7e2122481225d
    p258: 227289db1dff512d
    p259: 7e6416bba2171054
    p260: 0a595cc3278c6524
    p261: 6f151c8b82c5e17c
    p262: 6bc7fb43ad355001
    p263: 08702b747b83e7a5
    p264: 42f60c76c6d2665e
    p265: b7beb59bffd4073f
    p266: ce003aa5d4267e9c
    p267: ca4d2f50ea9c074d
    p268: 3a4166f9c3f5b0b9
    p269: 15c686a89b81550b
    p270: dca8163c0b0779a2
    p271: c5dcfaafb24e6ae5
    p272: 9bcb08c4a0d7b3e5
    p273: a71d5a4ad694a028
    p274: 2a535f6e0c006c5b
    p275: acb15f6bd24ababf
    p276: 03377d8523255263
    p277: 860822673d578ae1
    p278: 3d176675160437df
    p279: bb2b5a5065fb4256
    p280: dc19ef5d3e4f56d9
    p281: e3d65464a2e3c60e
    p282: 6138b68255862081
    p283: 4fc52d2308418bd3
    p284: b5a8ad6dd6f34e8e
    p285: 719c5875dac5b2c9
    p286: 2f8e8ffbd1384170
    p287: aae2f686e9a46360
    p288: 5cea895bc8f1ec1b
    p289: b6a55f829fb775bd
    p290: 67efae38dce8226d
    p291: 2f024707cbcc03b2
    p292: b1bb8a56d0baa68d
    p293: 77f2f9b4f95f2974
    p294: 0692adbd9a78f767
    p295: c9365e132379e693
    p296: d1466e38a19e6bb6
    p297: 4362ff3aac4872b3
    p298: f2a646ec2e355337
    p299: 0dd0b0bd451e8ced
    p300: 704ca7b26ae4f14b
    p301: a1f90e002413b911
    p302: 1d145b94bcb0d204
    p303: f504945ee973082b
    p304: 8065744b04d791e6
    p305: 5a7f7ab48179812d
    p306: 4d8f37cda238f209
    p307: 422efb91ae7c2bc9
    p308: a1c054e88afe1b2b
    p309: 0e8364c79d93a316
    p310: f4d97d470594eef5
    p311: fbaa782200039eb1
    p312: c5e782ff643e8759
    p313: 24e61bff78850988
    p314: 42d1d9f15f74c03a
    p315: 03a3b3ed4905605c
    p316: f77de292c9431810
    p317: 06eae94aa782bdf4
    p318: bf0149d726479e76
    p319: b22a68e3b43a6144
    p320: ed8a96580f1cc063
    p321: d9ce61a8e0bcce8c
    p322: 6bb50a1259b14fe3
    p323: 65d21e1ecb50be9d
    p324: 091e77d66f57ef65
    p325: f429192a1d7c5e79
    p326: 488c39b00136249c
    p327: 042d0f9064fa7b43
    p328: 81cf400027156d46
    p329: 404f7c0362aac567
    p330: 6fccc137fed31224
    p331: d959e848d97152cb
    p332: 2c802113004b44fc
    p333: f8cd5511bec5e0cf
    p334: 6905c22f9c011b49
    p335: 8b183bb79fa1a05f
    p336: a57e2e2192136f6f
    p337: ca63fa0b459d3fe9
    p338: 5d0bb0a2ed948e84
    p339: 5d612ba7d674af19
    p340: 87628cdc6009acbb
    p341: 8922b341fa5abcf5
    p342: 8b9347d3de52fcba
    p343: a5a711d6e83623ea
    p344: 01bf39b3375cf777
    p345: 0691608a876e20a7
    p346: 0db6184c39193127
    p347: 033c2a3884a3ce6d
    p348: ebaa8801ec34f4b0
    p349: 79b84261811fb74e
    p350: fb20cf232bf6539e
    p351: 12b35455d809ba45
    p352: f97f844e3eba2da2
    p353: e915073db9d85511
    p354: 6322f0a270d0e506
    p355: f79bf1cf149a7422
    p356: cfb17c289c8507fe
    p357: 78c467674783672f
    p358: ea788492c4c12f47
    p359: 44d08d256f04f354
    p360: 69aa9d829d0aeec8
    p361: 700c722783c280b6
    p362: 5d82a2630b6880db
    p363: 79bacea701140c3a
    p364: 8ba70ef08cfa18bd
    p365: 8d9d097ee2749c97
    p366: 5d8ab5d290f3b168
    p367: 97760df302d0ec13
    p368: a6d76b3a93f39f05
    p369: 307b16f65f7197e8
    p370: 5e0d559b149a0511
    p371: 26f58ec5c2aa79ee
    p372: 926aa6cc15078e0e
    p373: 367ad9626c7a5e69
    p374: f989564f716af47d
    p375: fec6a45d61363ffc
    p376: 21356dd47ec1b403
    p377: fa3a061031c7ec49
    p378: 7147af4b4df85ca6
    p379: 56a27cda84877ea7
    p380: 86f14e8ea921e785
    p381: 9e8644797dc701a0
    p382: c488f85ab74b475f
    p383: 206117b912a4348f
    p384: e0f59ef3f2f4b32e
    p385: 4d739f32997a5e55
    p386: c9c2efa4bf642ee2
    p387: 72748b0f6b4390cc
    p388: 6f872e55219b1faf
    p389: 3d86283c83c1db79
    p390: 31801eff7bbb4d11
    p391: f7948555756d56b4
    p392: a6c564946065bea2
    p393: 237f22b0631158d4
    p394: 9aa30767061fd4ac
    p395: b7355aadf3c34094
    p396: 274578bf8c804202
    p397: 4ad2fec1dd2b9209
    p398: acaa99cc7cc5cc1b
    p399: c11391cfa2a62d49
    p400: dfde2e6ec5fefb10
    p401: 283eb2278eee854b
    p402: 3dec7be4e53f1f82
    p403: f64ac087673d2f04
    p404: 4f2b3b4d7cffd026
    p405: 2cc4fbb541577336
    p406: f8906ba1ed12ca6f
    p407: 576ca1f0222e85b7
    p408: eabcaa07c2b913c5
    p409: cf6ca23964c49904
    p410: c59953ad1133f99c
    p411: 868f059cbd20657f
    p412: d5f0d061fe3737fd
    p413: 1c09d61874ee1b82
    p414: 4daea78ace301886
    p415: be6f9a11c8727b0b
    p416: c688465cb09250f3
    p417: 93f939c387dbb22b
    p418: 36cda0b00f84d7ca
    p419: e64d8c855e4a4f05
    p420: 0205412fdddfa052
    p421: 991c7030bb28a3dd
    p422: d21371256097c3c5
    p423: 353bc552112bd1ee
    p424: 7d102635848c0897
    p425: 9b6168bea4d29afc
    p426: 4f7739e60d02ba97
    p427: c921ab153cea0243
    p428: d168f1fbb5cc38f1
    p429: cd0be549cd95cb2e
    p430: ce1d9bdaa32e91c6
    p431: 6eac9c0a85ad9344
    p432: 10f9c9c65d1ac5bb
    p433: f33c7f3ab5cc2fb2
    p434: c894de3ad654746e
    p435: ffba47b701fdfaa5
    p436: 6dd177deeb3dde51
    p437: 3dfe2ad94809a7e3
    p438: 6a707804e8f05925
    p439: c2e6ed27fb7502a7
    p440: 1aac0cb4f6428f7b
    p441: 0e7885b32135d4aa
    p442: 23bfd07aa9355939
    p443: 10c6aa69541881a8
    p444: c6f7cb678e0b4d07
    p445: 257bf90b67f879de
    p446: 6eaf821ac85aed99
    p447: 684d00a9e5bacfec
    p448: 97faaa975a8422cd
    p449: 7049c3c2f19b846b
    p450: 554a1eea629e1660
    p451: 70a3ecc5ac8bab8a
    p452: b62349429e79884b
    p453: c9a81df969c76280
    p454: 4137fe4845d09877
    p455: 149ccfe74eb1c1ee
    p456: 6456fe124b8e5045
    p457: 5c89f5e0910aeae3
    p458: 30c686cfdd227a5f
    p459: 1ad77769e8f6b0fb
    p460: 4c544899e8812707
    p461: 36e798da230aaf14
    p462: 5bd6ec1a4aa5e4bb
    p463: 1ed2b98aa80788b3
    p464: 5e3d0e8a806edf63
    p465: 5d88632a5ce08475
    p466: 3e3a9f07670c22df
    p467: 6083de1ee10ce045
    p468: 749f74788a0689d5
    p469: 75c5fefda631b61a
    p470: 66010ca9342d2d3e
    p471: ca82ceb7ac2beb8a
    p472: d26e66a2e29e17e8
    p473: d2d383f1083c748b
    p474: 2056946feb02c725
    p475: 34a8128208ea4783
    p476: 7c4d0e1d930a9214
    p477: 9bf38f17d8688b89
    p478: b77b686596205b68
    p479: 3f80cd41c9ec2942
    p480: 6d7da975f1f9ddfe
    p481: f3ed919f1e0b2d8e
    p482: 38f8e28a7a3967c2
    p483: 3c1be5c0b2386d7c
    p484: f1d969cc3e40da70
    p485: 5fbfa3ba893e150f
    p486: 640f7186a0ab0c7e
    p487: 0dad36e41162cf1e
    p488: b61ba9ae48014945
    p489: b70f270c3f8d6f22
    p490: 97f095eafda79f75
    p491: 93e19c99dd7711e4
    p492: 16b627cc75da8fa0
    p493: cf5b4258d4e5fcb5
    p494: 88b3a0ededae3419
    p495: eaf54498f2f6bdd3
    p496: 9fcbc5ddcc5a5618
    p497: a2ea2e03a1015bea
    p498: 0145c71ede8ed128
    p499: edfca1a9f687096e
    p500: ba0afc932eb9cffb
    p501: 0f27c953642d6a0f
    p502: 535f79c325003f36
    p503: aaa1890b1c53af82
    p504: 62c9a9ea3cd9d4b9
    p505: 802bdee0a95904ab
    p506: 3f489f90c921e7a3
    p507: 5291c5c51474302a
    p508: 9d7e490c3e0efb4d
    p509: 0cd4c7ebb5e25810
    p510: ba0af7f8d3895342
    p511: c7f000a43b9b3f03
    p512: 7472d3fa6c002fc9
    p513: a38ea17cd5f1c0d6
    p514: 5f3e21922bf2d117
    p515: 45eb9b69f74fd931
    p516: 79263ada23b76c7e
    p517: 8e8da82ff9190a1e
    p518: 61e6864ffde3a1ee
    p519: 9aca6430437f7c21
    p520: aaa298ef82510d03
  smollm2-135m/long/prompt-300:
    input: c86926fec78ce786
    ids: 39190 40539 43310 38583 41535 13304 47824 32857 39801 13908 35071 16279 46070 38446 14494 4408 44754 2003 39407 29420 31628 14559 35687 26843 24719 45109 11064 26631 18417 28988 1592 46208 18184 769 15413 20277 32381 25202 5321 43133 47451 36436 16290 13762 27363 35261 48666 43696 24414 34784 2199 10335 44766 45707 7296 34248 649 16081 47586 27351 43447 42239 18938 7060 38398 33879 36469 29050 5592 29502 17929 40963 8486 36622 9077 34558 30945 32981 21971 13873 14548 5571 21818 12515 35788 1554 23473 34495 8866 14271 685 4325 31047 17878 12456 40612 11679 28492 45028 19212 4150 37645 14874 3666 47046 38300 4664 47819 33612 2600 22622 48369 26871 13750 39895 46777 31146 20246 18840 3600 26737 5090 15821 10999 19622 18875 40470 44802 6550 46860 34350 22161 12157 3460 47393 39095 7156 13757 36211 37415 39719 3200 15552 16047 45232 36461 20557 8717 28385 23823 47108 5048 48532 11360 18415 6850 49044 41888 27675 2941 32562 20708 23979 13312 6775 7685 45821 26032 48267 36021 24721 42213 16574 38555 2439 1368 22732 34350 42144 35343 42082 37353 6205 19286 980 12714 22443 19073 14059 39214 38331 4221 40553 31790 18142 13658 10751 11323 167 47777 30532 37297 41336 9753 30909 33414 21033 35817 15967 7609 10928 15363 10217 40770 46665 31548 25731 25556 1610 38616 37674 43518 44752 1920 496 26234 41155 7915 13023 27267 31086 12499 30543 32709 11608 41105 38709 39519 5980 2209 31861 10563 44665 30188 26080 37344 47668 1876 26021 19966 14675 11219 15642 27608 19877 34380 26156 39353 36016 14896 11625 19112 40675 44218 42811 42041 47124 23357 834 47030 33054 4497 45764 2526 33229 3037 1365 6234 43855 36878 30532 47549 12217 37955 34052 46385 32800 49145 18509 42382 21470 23352 20541 10556 42850 14616 33998 35364 2154 9318
    embed: ff3d9b6625d80d3f
    ln1: 7ac2020b32b14a18
    q_proj: 9389c4734d88859a
    k_proj: fd8ea6cbfe8b3a79
    v_proj: b816fb291a680eab
    q_rope: a4e9d2fa056ff0eb
    k_rope: 697b61f0a2f326d7
    scores: 2027795fdeaf90ef
    probs: 18f435975559e9b1
    attn_out: db223272b4b767be
    o_proj: 9a0170e8cd1277f1
    resid_attn: afdc9ebb8aae8c8b
    ln2: c7c288a077159712
    gate_proj: 47aba54448e3d40e
    up_proj: 19e2cc0a7047d7fa
    mlp_act: 7075399518448b37
    down_proj: 9d11f3ebf7be31c6
    resid_mlp: b29876e480fe2b06
    final_norm: 264f13223113a601
    logits: 55040244b72165c7
    first_layer: embed=35cb69 ln1=7851d6 q_proj=f5188b k_proj=a7ae5b v_proj=f872c8 q_rope=34d49f k_rope=e452e8 scores=27efe3 probs=112d81 attn_out=1c2299 o_proj=f7fa84 resid_attn=468e70 ln2=c2dab9 gate_proj=75560b up_proj=2e2213 mlp_act=2e75fe down_proj=724d5e resid_mlp=6a17bb
    step_logits: fb830c5926040ae2
    generated: 614 260 260 260
    argmax: 14c79b189da5d53b91bb3297083f947a62e17013c936bc82a41b06fb297cd69b
    witness: 9b8bd1a1ff993dbbb2e32f08988ecb8aa34e3202f075bee150b0ca59206e2c20
    p0: d2339f3751e433c2
    p1: ccbee953255b00bf
    p2: d1389bcef8bc876b
    p3: cc71e866fa00e282
    p4: a91de32ff38b9f69
    p5: 5fabdfd8eb0c442e
    p6: 8d985e4c1926f936
    p7: dd35bcc57918db43
    p8: 7646d87cffbe7c46
    p9: 0b1d89a952cea310
    p10: 10887d51b7dff99c
    p11: fe2e60e022775136
    p12: 1bb786aa58fb24e3
    p13: 2f47049bf063eec0
    p14: e61e5d7ea8553761
    p15: 27a06b8cf64354b3
    p16: 3a5e242101f77884
    p17: 438c8e90e2082a19
    p18: 335955e5c51db311
    p19: 1af27a5a0672b2cc
    p20: 85deabc95e322bb3
    p21: c3a585c64910d58f
    p22: d4f89c4b025893ad
    p23: 9be33bc07a20e017
    p24: c10931b29d77686e
    p25: 04f6cb4d64344e3c
    p26: 8b5973d4f8aae51e
    p27: 8dc46acd8671b634
    p28: 2ba8e8eb457f7849
    p29: 4c18b0460962e715
    p30: 4a7746ec026f07ae
    p31: 73ddef7ea1a515ad
    p32: 8eefac7938309b3b
    p33: bb5645e1ad958a27
    p34: 1c6834795796ae29
    p35: 17f06a82d54148f4
    p36: fd00d304d080ec6f
    p37: 70b7e7b2c7933c6d
    p38: 5b1b83a2188a39d7
    p39: 816fcfa6dd521693
    p40: 9087fbd6fc5841b7
    p41: 81bf4da5c73836b0
    p42: 7ea5b5f70e634462
    p43: bad622ff1d0235e5
    p44: ef9ff9cf6172ee3e
    p45: 18fd0ae521430844
    p46: 7e86ac8662616819
    p47: cdfacc01f5dd2a11
    p48: 0b134101508df962
    p49: 47e8dbf62512e0c9
    p50: 2b4faf4eae90c3c6
    p51: daabf8cb133250e5
    p52: 36a2ad6a05be24fe
    p53: 04e1cdb4ffea558d
    p54: d478d11652e571d5
    p55: 4acb3664784a1574
    p56: 61ebf35ee1db7623
    p57: 4882a68052bb5448
    p58: 8fc5897a36abe0c3
    p59: 1c1618fd1eb492d6
    p60: 233987de7810dcfd
    p61: 524556977c7fdc03
    p62: cdbd2ecee6135a33
    p63: 999705bea0626993
    p64: 3b6d49ba755d5f98
    p65: 6d77673685d5c1fc
    p66: 44a2c057b1d79b85
    p67: b79482f69499fb3a
    p68: 0555e9aac08bd0e7
    p69: fa872e928957206c
    p70: d34b4ca5d9b668bf
    p71: d6342fb55fb5a1ad
    p72: 3b711fe71fb2e0c6
    p73: 13a0bedca0e3461f
    p74: d6cc030663adf148
    p75: 8610cd3a94785dbe
    p76: 31487dfe3355afdf
    p77: 5e377e7f63da4434
    p78: 123e2f875ddf46d6
    p79: b24603fcf620696b
    p80: 3d5f6cf32cf3454e
    p81: 28af67d46738d82e
    p82: b8432192e39d7bb5
    p83: 5a064adddfd330a3
    p84: 2674f42723dc56ce
    p85: a0ea45dc860c45ec
    p86: d56a094e95187662
    p87: 3d7965ddf2ada858
    p88: eb473a728f066f86
    p89: f7efb9fbcbb80d1b
    p90: 06b6cfc279a128ca
    p91: 043aeb96c4321a94
    p92: b45b8399af4f214c
    p93: 5ff3bb3b4d3c4f73
    p94: cefcb7b4f7ce05a5
    p95: 4b39413987eb459d
    p96: 734fdf8ae3044693
    p97: 038be9b9018d8cd1
    p98: 1585067eb20209f2
    p99: aa8550f1e0dd8ad6
    p100: 87e53f9f97ff7fe5
    p101: 81ebeb3305b1686e
    p102: 6d1e033d3fe0755f
    p103: 4935bc683cde5c44
    p104: 0cbf20005fe5bcac
    p105: 5eb677d1d8b92e98
    p106: 25b638f4f668dc5d
    p107: 5873eab8063a9d93
    p108: a8fb6f2c5396a1ab
    p109: 813570f2a6db5521
    p110: be6bf3df58e969be
    p111: 8ed944bb0664e400
    p112: f8a97c1f59de17b9
    p113: d975b114bb134218
    p114: 75b470875551307b
    p115: fc5194dda4e2ce8b
    p116: dbc031d8270dd73d
    p117: 03a9cb295669b909
    p118: ec2c9bb29803e230
    p119: b051edc286513ed5
    p120: 9ff385d2b42c7fa9
    p121: 1f6548546547cc84
    p122: e06e87e59d16e075
    p123: dde9af88a3b91328
    p124: 500f5b83d514ee32
    p125: c63ca7119ed0e660
    p126: bd3bf500167a762b
    p127: e2a17e9f1d413447
    p128: 006f613228032c42
    p129: da0603736bf96d6a
    p130: 72464e468c8b4ca6
    p131: f47670dda9f05eba
    p132: 5a30db7382349969
    p133: 42ed814f8c2bd426
    p134: 6a04a487fefa0fe0
    p135: 402a5fcc74308bd5
    p136: 63359c64f22090f6
    p137: b3165c128a1c3b63
    p138: bcc73a20c53a8596
    p139: f92f2cda831dd026
    p140: de340cd29c9cfb5c
    p141: da6b854d05250448
    p142: 467f4ab66b1a4722
    p143: c2a6352793ce61eb
    p144: 36b41f977af569d7
    p145: 28814895ddea35eb
    p146: 97219329238f5416
    p147: 0f6f38b6eed3e203
    p148: 6fdb00da1db50445
    p149: 3103de82d2ea583c
    p150: 65db063a76d022dc
    p151: 4603909226d308bc
    p152: ffd040c079cf8017
    p153: 4375d7f663aff229
    p154: 3f4326baf2aeaae3
    p155: e5a09e6fbe2cf16d
    p156: 5a1523a8a44c4f29
    p157: b39186c97a681e5c
    p158: e4503035a74236c5
    p159: bb4c4162d237abad
    p160: ed7965dd64202755
    p161: 54342385780a48d5
    p162: 640e97ab5b524cb4
    p163: 28718e42f9d869ec
    p164: fff302065f54a173
    p165: 2ed06c23a9b67f9d
    p166: f2ee821e77ec2b01
    p167: c0f7d3a694a796aa
    p168: a0623df15db2771f
    p169: ba65f19c4a5e7005
    p170: 242e45ee11dfacfe
    p171: 9d26cb9ecf951321
    p172: 396f750e95183ae8
    p173: bc283466d02e2e31
    p174: cf3ef2f06eca818f
    p175: dccb5abe94f61aa1
    p176: ad48932a18523e71
    p177: 8a66bd1747330254
    p178: b23fa110d986157d
    p179: 0c2a8d74d02925aa
    p180: 62f0a42cf105547f
    p181: fe706b3bb24c0e41
    p182: 6a81f3296f8a5d63
    p183: c32bcbde9d5b44ea
    p184: e8a537dd047b9e38
    p185: 08d45665beaa2939
    p186: 48aa5bb563172cec
    p187: b2f18ff0b2e2721f
    p188: 13fd0866bbf07aeb
    p189: 03277970e207ffcb
    p190: cbbfc9be50ff9517
    p191: f5ae912a36a977d8
    p192: ad646b1562b97f0a
    p193: 2118de14067c3918
    p194: d093c2101c3cea26
    p195: 7b17e246c46c2cea
    p196: 77ece6d5910e8259
    p197: c8e4e540a52eb583
    p198: 2305cb303dba3ede
    p199: 4525ec24413bc988
    p200: 99991f01270fa5fe
    p201: b9478e62a333e2f5
    p202: b0809b435e21a722
    p203: 0092568657fc0fc0
    p204: c325bd83937144e1
    p205: 8f79de74f087a915
    p206: d2793ffdca0543e0
    p207: ae7fad241d5b4e8b
    p208: 75b8f07660e30abc
    p209: 075f5fb088941109
    p210: 73539cf642e59b29
    p211: 8ed68f95f2764fa8
    p212: d096a0d9bb3e3d6f
    p213: b2f1cde92937a57d
    p214: f740dd31cf3d90b6
    p215: 9e853885ec87e840
    p216: dc7f7ee4c8aceb7f
    p217: e73a4abb5f463d0f
    p218: 451843ac94fb296a
    p219: bfa41c65117846cd
    p220: ce1e6e012abe238f
    p221: 2142b7cc5f87086e
    p222: 35129042531711fe
    p223: 7cbdf242724a9754
    p224: 4841a07bc1162fa4
    p225: ec7edc804cb765a2
    p226: f1c91e0032f6620b
    p227: 387d16029f0f3da6
    p228: f797fab379b5b7e2
    p229: e3aa8003b85e2f06
    p230: 92995284b3a954f6
    p231: 7cc648ead772fd13
    p232: c0be97958695e309
    p233: cd665ac5a00b58df
    p234: 09a9a6b7be5c03bb
    p235: 0397c66fc0ca5eb2
    p236: 6d79c1a9d974350a
    p237: 3c565d6f6b107f47
    p238: cbbb1e16ce9e04e6
    p239: 61e430bdb866109f
    p240: 9c00b1efaf199c61
    p241: 4ffe01477855adf0
    p242: 1415ebb94e8c4bff
    p243: 625d70c9b0beba1e
    p244: 71e3262ecc6c014f
    p245: 12bf8a4779797418
    p246: 974cc8d5aff385f4
    p247: 201d876aa8fa48b7
    p248: 57717b8fd05a58ce
    p249: a6e56815cf23ab72
    p250: 4b734b0789ffce54
    p251: f970d19fd7e50a36
    p252: 3a29d05746460761
    p253: f4e4f30b7469f7a5
    p254: 525fc99bd39b259e
    p255: 3e71f34c08b1d06e
    p256: 637981fe50bde15f
    p257: 2666a26b1e0699b3
    p258: 33a891b4966e9bad
    p259: fc02f1f4cdf7b096
    p260: 2440d74475d4e023
    p261: 5d79e9adbbe5c267
    p262: 3e5daf7fe7b9fd7a
    p263: 48317307a6516c25
    p264: 050ed9de5fdb6a93
    p265: 075846bc65151fa0
    p266: e0b0a30344c3589e
    p267: c95afb6bd936d88b
    p268: 2caad6d51569a7fc
    p269: 9b944433af202c76
    p270: 5ecc697f070d01fd
    p271: b6a01718780acd1f
    p272: 6a4ae10301083ea5
    p273: 6558151e6ddce152
    p274: 4f95d6f1861838a6
    p275: 0d47ddf9905c505b
    p276: 2b9c89167ad4a9c3
    p277: bbb21492ea8db183
    p278: 2ca7c4ba6b3f0801
    p279: 23d38b4ac6f59553
    p280: c13a7035b24548aa
    p281: 88163027596033bd
    p282: da948fb06f8fd2a0
    p283: 24dd89ffaeb0284f
    p284: 8e232b349342f354
    p285: 426d650c8031c5ce
    p286: 4982dc00e4fdb83a
    p287: 3d02604bf8c107ce
    p288: beadc0b95856ec9c
    p289: b1c56a0230850e0e
    p290: 3df19cb0ca9f50f1
    p291: f8a97e3976201f58
    p292: 87181da949415780
    p293: 6c0185891ca1c8c7
    p294: 6abc6beb02a16f5c
    p295: 0364d177c5a3b17c
    p296: 75ff7b7f65e86e03
    p297: 51a0bdfd3f493f28
    p298: bd03247584b0b9ad
    p299: 259be99ce819c254
    p300: 8e985e1ecfeeea79
    p301: 581cd6468c577009
    p302: 2da84f9b7de800a3
  smollm2-135m/long/published-1024:
    input: 07f872344c59d20f
    ids: 6403 1980 253 655
    embed: 4ea8095f6f99437a
    ln1: 38abc571b2f5b2f4
    q_proj: bb739adfc5faff62
    k_proj: 0cbec5a775c06dba
    v_proj: 0ab27eb2d2adeeef
    q_rope: b437049ab1c70523
    k_rope: 39ce6d727663a564
    scores: 9cff1a175318c5f9
    probs: 55061700a96e6139
    attn_out: f001567766d05703
    o_proj: c3d12da31b15a7f5
    resid_attn: 94db39652d88530a
    ln2: 29d15472d0779590
    gate_proj: 1b1fa575fceaa411
    up_proj: 6517772d36bb73fe
    mlp_act: 08e970ece444c280
    down_proj: f333da1bb08612fb
    resid_mlp: 2ae290483ee6599c
    final_norm: d3b15ed01b52acdd
    logits: f5045534384e6b77
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: b49436998286de2b
    generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351 874 1564 28 564 1041 3683 982 457 800 9173 288 1238 351 30 1963 1194 28 874 2910 3783 874 338 1041 856 685 288 253 1767 1379 1217 253 476 11980 18 288 835 725 1495 284 1438 253 3743 30 14176 436 8916 288 685 17 198 198 43490 506 2910 5192 338 1041 736 325 3229 874 563 260 905 284 638 288 325 253 1123 3289 288 2573 30 2306 736 597 325 1380 563 896 2355 284 638 502 2330 1592 30 14176 436 588 8916 288 835 17 198 198 1653 14176 2841 288 835 28 1041 7062 338 634 282 874 2428 592 441 347 1123 418 4464 351 874 347 1041 436 30 2306 3413 874 2910 1701 338 436 28 284 1041 3485 338 2406 701 1326 982 820 1683 351 971 550 30 1848 506 1701 1041 436 1380 563 11347 284 11414 30 198 198 2705 1194 28 979 4464 351 874 2428 28 14176 3680 253 1528 282 3081 617 592 4464 351 253 10976 1076 30 2306 3413 874 2910 732 502 592 2567 28 284 1041 3485 338 502 592 4464 7771 30 14176 436 11869 975 1041 761 2093 4944 351 253 10976 1092 30 198 198 18 1780 359 346 2567 4817 3413 14176 30 198 198 18 57 5248 4464 7771 1627 874 2910 12028 30 476 57 5248 3396 288 325 9239 288 2573 1270 198 198 43490 2275 563 338 327 253 3847 30 2306 6638 338 1041 436 1036 9239 288 874 2428 28 284 338 1041 436 1036 1942 288 8698 30 2306 4592 9723 282 8698 327 1036 1942 288 1449 30 198 198 2596 965 28 1488 7039 5024 30 330 2066 5670 2422 284 21294 2025 511 282 260 9173 281 260 5949 30 14176 436 18439 284 8177 28 564 1041 3683 982 1277 288 3934 874 2428 30 2306 3413 874 2910 585 1041 856 685 1056 288 260 5949 284 1238 351 874 2428 1163 30 198 198 13860 2910 18628 284 1137 338 1041 736 325 665 288 724 874 30 14176 436 588 5587 288 325 1056 281 260 5949 28 284 1041 6789 982 5847 288 1238 351 874 2428 1163 30 198 198 5212 338 1194 335 28 14176 1135 2090 288 325 1942 288 2573 28 908 645 357 436 1759 30 2306 3485 338 1036 1942 288 1449 314 253 2066 599 282 1036 253 1123 3289 30 1350 1041 597 3485 338 2406 28 357 416 325 1759 288 325 1942 288 1449 28 564 357 506 1070 288 1576 30 198 198 2931 28 14176 3514 1056 288 260 5949 284 4944 351 874 2428 1163 30 2306 3485 338 1036 1942 288 1449 314 253 2066 599 282 1036 253 1123 3289 30 1350 1041 3485 338 1036 1942 288 8698 314 253 2066 599 282 1036 253 1123 1055 30 198 198 3528 338 506 638 14176 2163 253 1123 3289 288 2573 281 260 905 30 0 4281 216 33 32 42 4229 3698 38509 731 378 32684 4996 11514 198 198 5519 346 2042 8679 638 469 1248 1806 47 1073 1072 357 1485 28 12720 28 1510 28 284 1407 47 3929 28 1303 506 4696 618 451 4013 905 1592 17 198 198 5425 4135 359 1135 614 282 800 896 2391 28 971 7691 1678 3691 30 2015 282 623 3691 359 1895 327 6092 28 979 1449 724 468 2930 288 653 1357 30 2959 506 2217 634 282 623 3691 284 835 563 260 5485 1734 338 1446 468 2458 30 198 198 3522 216 33 42 35095 198 198 50 548 2535 314 582 282 260 768 1070 3691 282 653 4135 30 657 2518 468 288 1188 281 4983 284 4706 3118 7600 28 527 2311 2125 253 2458 1248 2779 284 8211 468 8441 30 1550 392 12720 28 392 1188 281 1512 738 653 8166 355 4388 284 965 5487 357 351 653 9351 30 669 980 314 1217 23570 30 198 198 2122 359 827 1085 1995 282 23570 42 21223 284 27354 30 1117 21485 23570 314 645 653 1248 2925 4983 288 2690 1439 28 979 21223 23570 314 645 653 1248 2925 4983 288 2690 1439 30 198 198 8412 42 5286 346 2316 4464 14862 981 17019 30 1206 16627 260 4405 28 284 357 278 26168 767 260 2118 30 1032 260 4405 278 26168 28 357 15743 260 2118 28 4439 357 288 1485 30 669 2891 314 1217 45321 30 2789 7225 722 21223 23570 288 1485 260 4405 28 979 469 3282 722 27354 23570 288 1485 260 4405 30 198 198 3522 216 34 42 7137 5160 198 198 16361 5160 314 260 980 411 527 653 1248 9102 1187 1114 618 3764 4443 338 416 325 11606 411 653 1248 30 669 980 314 1895 327 653 2063 28 1421 28 284 3043 864 30 198 198 2122 359 1296 1085 1995 282 13534 42 7631 28 2819 28 284 41848 30 27468 13534 9102 1187 1114 618 3764 5469 28 979 2819 13534 9102 1187 1114 618 3764 6756 30 1698 38246 13534 9102 1187 1114 618 3764 6756 1015 11201 28 527 359 6099 8983 7078 983 281 653 4135 30 198 198 8412 42 6545 563 3801 469 4932 15738 30 2789 1248 9102 1187 260 1114 618 3764 4443 28 3910 469 1248 288 6024 260 5584 30 198 198 3522 216 35 42 42991 198 198 25269 34928 314 260 980 411 527 1670 8634 2126 653 1248 30 657 314 4891 411 1670 7117 28 527 359 12495 338 3631 1670 288 896 2391 282 653 1248 30 198 198 2122 359 1296 1085 1995 282 10041 42 11588 28 17490 28 284 39436 30 44810 10041 314 260 1670 338 8634 2126 260 1248 28 979 17490 10041 314 260 1670
    argmax: 18ef968cb0b9765326dd081ddef38b36a341349a805cebb5a5a00b37d7bebb34
    witness: d46c3208976dfeac0e02ef262c15a02c611fca32124c81b7bd3d077356e1471f
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 7e6c70d9c74f2431
    p5: 5d8a104489bbcd5c
    p6: 66905d6df7877bc9
    p7: 540c55b7e98f7131
    p8: 618e4bac8941973c
    p9: cf65e7e4af30083c
    p10: 26d5ad5dfbf30d15
    p11: d9c566357afc5cde
    p12: 22b579ef1ee7219d
    p13: dc91ea53280abef7
    p14: 1f803dbda44f368a
    p15: 3f29305721fd41c7
    p16: 0c9350d1d777dfd8
    p17: 6cc38dfd0fc95964
    p18: 3c5472eced2e7833
    p19: 840890a014adc506
    p20: 179ec267d337d77d
    p21: a94e1e8fae6bc36e
    p22: 2847103ee3b74586
    p23: 47b0896694f710ee
    p24: 18759c678e5f21de
    p25: 08ec439d4d8b6a2e
    p26: 442967cd3b09e729
    p27: a112c58a3f01b7e6
    p28: df721f2ae507de86
    p29: 5109c21e1ce0d1fc
    p30: d095bdf8790d18bd
    p31: 6cf564cabe4e0709
    p32: d961af146f8019ed
    p33: 8be42731f554a276
    p34: 4d0372286dfd9c15
    p35: 865b3fe0d237b9d9
    p36: f5dc63e40ae42a3c
    p37: 5d2e62ec62a08a25
    p38: 89971e076f1f2831
    p39: d011ec17dc1eeee6
    p40: 6452b769d91715ce
    p41: 50d4111dcb88e9e2
    p42: fd8ecf65cc933ab4
    p43: de3ecbb5fe8b1e0d
    p44: 523011ef0b628741
    p45: a72b006ad88429bb
    p46: c1181e596af6207b
    p47: 1d55c4f34ecb7b7d
    p48: d74e66ae5e01ec35
    p49: 4e63f4ae6370847c
    p50: 9ab3491118f6b8fc
    p51: 7a637a52fe7be30e
    p52: cad5c61fd12ade63
    p53: 1b0ef7bf56335671
    p54: 69dc4ba8f449fca5
    p55: c632cd57b064aa6d
    p56: 95b6443b1590759c
    p57: ee4e32797899e318
    p58: f2a2a733216ddab4
    p59: 3a68030806c0d255
    p60: c29c693fc669fca1
    p61: 12cfc74206a17bf2
    p62: 7ea86afd473ea444
    p63: b90dac4a67ca2450
    p64: 6a4d22ff0ae3ff86
    p65: 9f3d86e0bf0b52ec
    p66: 1af25cd2ed05d0e9
    p67: fcc1467cad2fe3df
    p68: 9fa0dfb1c8cb076e
    p69: ce00171f5dda3ce3
    p70: d733d92b498219b2
    p71: 0a96bd8c10ea5ebf
    p72: 1122c06e643fdf52
    p73: 97c72d4601f390c8
    p74: f7135a9d45f46674
    p75: 5d0617ec73e159d5
    p76: 03f37f4a1786a284
    p77: 141f4a1a30ae9c94
    p78: bfd7f3d3b87b004a
    p79: e3762a82d5b69874
    p80: 083fca5eab671276
    p81: ece56b65533ccb6b
    p82: 1a2427ebe0efbef2
    p83: 30f7e97e305e917d
    p84: 2712542763e17e15
    p85: 0bd53fca9baf72cd
    p86: 4f86cc7a4a509753
    p87: 4a0e65a066337bf2
    p88: 6f62660f176a37f3
    p89: deccd19e83588e84
    p90: d8f018f1679f4bab
    p91: 3e607ede46fea30b
    p92: 936ae63217775440
    p93: 34c99284903ca27c
    p94: c3bb6f83e346a7a9
    p95: aaf6d5a3f0bfc52a
    p96: 545a247792264ef3
    p97: dcf87662a723a035
    p98: 75c6756ff9e7ee53
    p99: 4cddf49f0d09e546
    p100: 841d013909171360
    p101: 153c5c463e370d27
    p102: 6d66d76c5ee22923
    p103: 5e538fe64d10948b
    p104: c8e75a5d2ac4c64c
    p105: af03628bf634c593
    p106: 2ac9045e360b1508
    p107: 0cecf34a5119f38b
    p108: d1432ceea01f00f5
    p109: a5c0681f5b520caa
    p110: 0e6eec4c6f444eee
    p111: e8fce2acfd2b20c4
    p112: 55e8a43ce243a2ab
    p113: fa3f72d71b332a22
    p114: 80555635594de90c
    p115: f60badbf7b6dde10
    p116: 157cbcef840003cb
    p117: ae43722fdc35b3f0
    p118: f7b023b774c20d90
    p119: 606287144ee0d836
    p120: 3e750f038ebb7780
    p121: 3bcd32481afa484a
    p122: fb7a9656dba691a5
    p123: 57c22b4775152b71
    p124: 3222618b3c28964d
    p125: b2d10936649bab23
    p126: c441a045ce4763a3
    p127: cf1e6cbf8ab9c598
    p128: b9f043c6dc391b4c
    p129: d326df470162b6cb
    p130: edd3163013b11a66
    p131: b828d425cebcd09f
    p132: 44675f46dfd85aa8
    p133: e49853a8cb81b527
    p134: 6a6d42906b195ce3
    p135: 6789309a2d3dfa7f
    p136: cc8da08a70d50f2e
    p137: 5a9ef171d3edd621
    p138: be0a7141751a3d8f
    p139: 40ff5c64e9d0d307
    p140: b4ab1bee213a6c31
    p141: bb862a0380271b74
    p142: 17b19c9354c8284f
    p143: ac9be168d3147e13
    p144: 3025ca0b30f5576b
    p145: ec12215a7cf50d38
    p146: 66029363f3cebab6
    p147: 30d09f2d126c9a12
    p148: d7496bc233ca4f01
    p149: 351ce026aaec69ec
    p150: 462d046273ad7b12
    p151: 3d9ee49022c3cd31
    p152: 2864a2585a1e5e09
    p153: 7d81e0ab1f73d80e
    p154: 51ae145f63b40b4d
    p155: 7fb7ed7815c94f60
    p156: 286eb5b4ddba16f8
    p157: 02d1bdf319b11cbb
    p158: 7936d9c109d8b5a6
    p159: bf3e8fa39e451211
    p160: 8e40283f0028787e
    p161: 5203df46c8d8040d
    p162: 7d2bcb3366c79714
    p163: a733d933c0829a7d
    p164: b7f1be082571598d
    p165: 9de2df993bcb4ced
    p166: f3c00aebc69b2190
    p167: c7fcd18010605751
    p168: c97a0f4c42716919
    p169: f2ad7f7b40bfa527
    p170: c8149f877cebd0f9
    p171: 8b1252ad4c8b8f37
    p172: 7ee13dd9da5de99c
    p173: 311de18367dcc26c
    p174: 90134c30a4b22e5c
    p175: c32ecdbec67a0cb7
    p176: c202547e5e6eb220
    p177: 7958187dbd7968b3
    p178: 9d4e2a6e6f787aaf
    p179: 9d562175d0ceb492
    p180: eefb7e144900da4a
    p181: 6314417941df5db6
    p182: f1544a1a7436b069
    p183: 50aff0c5beec6bfd
    p184: c2525dedf157efc8
    p185: 028aa029e2027702
    p186: eeb3150d9e908b91
    p187: 90b2ba2f7c6ff184
    p188: 83e69e540e6b40c8
    p189: 97657efbb5e5e735
    p190: 158065c83ac81ad5
    p191: 876e500f27882939
    p192: 0ae1a82f59c58e54
    p193: d5d4a27433d374d7
    p194: 640ffc75a1cf40ae
    p195: f49c95fba4ce0abb
    p196: 4d6d4e1282872997
    p197: eefc74bad64c1668
    p198: 254bfc93910966a1
    p199: cd4225dab8dcbbc4
    p200: 7eb6cf981d80fa27
    p201: 1b73d408ba486b92
    p202: 778e7008c1a6ab93
    p203: c7b2c6fa13baf904
    p204: 6177af6e87a69000
    p205: 0b36c44b3d69cc53
    p206: f52bb71643c3a836
    p207: 0771f3ca335731d1
    p208: 4792211d7c095bcc
    p209: 60aa0d1af38181d9
    p210: 351c81e87f3dfb0f
    p211: 09291cfb89bdf234
    p212: 5f3ab31409046669
    p213: 281365892b273b6e
    p214: fce02912c26acffa
    p215: 2c0fbd4b87457b3f
    p216: 6343920b150ab663
    p217: b258c1b3f535b83d
    p218: dcfe3a9a435867de
    p219: 11f9159ae663add6
    p220: 4c34545e980dff22
    p221: 4e582789ead7a681
    p222: b9d4c5c1975981d2
    p223: 5b0fe09f987dccdf
    p224: 1e4a97fa652c2d49
    p225: e47e69b892f6d7f9
    p226: dcc7d5df3ddf9a41
    p227: d89389535ed83d80
    p228: 9098f6c6850cca0f
    p229: 8847220ab30aee75
    p230: 64aac478a6aed10f
    p231: 1afdef2108b24909
    p232: 6c1cf328dcdd6774
    p233: d4018be66d2524c4
    p234: 2410ca3215b97305
    p235: 72d291296a9dc1e6
    p236: 099e102b428d821b
    p237: be8719a8abbdced2
    p238: d907f092c925c991
    p239: 93d52123be21f9c6
    p240: 1176097fe0d162f2
    p241: 0158638259a82068
    p242: e1ac01eae1d03b81
    p243: 13713fda92b7b6dc
    p244: f853b371cc936f71
    p245: 34318007460acb65
    p246: c4da4c0c30867d4f
    p247: df773f00d29c2669
    p248: 3628cb447b43a1ec
    p249: df0ee784b8f0934c
    p250: 38b8a971c8e7cfd0
    p251: 8427ec3ee9583476
    p252: 7cb4aae4b1ccc29d
    p253: cb5182cb24da139a
    p254: 11e02ef7e0b2a5d0
    p255: d2c11cf57f6d0ff3
    p256: 38e8220746551461
    p257: 443227eff2d7b95e
    p258: e1f1d1b051de7c40
    p259: d0db04ec5bce7e4f
    p260: 982ca0124e217326
    p261: d4645714d4d56169
    p262: 3b42eaabb154c8e0
    p263: 9c4fe6f817d504ae
    p264: cbf477e5e2f196ca
    p265: acd0197656518886
    p266: f2845df6c2f5274e
    p267: 1cab29a3465fee92
    p268: 5f97169cae05ed41
    p269: d6c771538c7b58e0
    p270: c3ee4076a3c9bdcc
    p271: 80b35a10d8190198
    p272: 44c0f6dcf6bb395f
    p273: 94835593f5879ef6
    p274: c27b334b4d19e2bc
    p275: 9d2c27717546b8db
    p276: 813f4425f49a0c3e
    p277: e1457ecf1603fed4
    p278: fbd791fc9faebd00
    p279: 437d96715415c4eb
    p280: 988e7a2fc31ecec4
    p281: '7101397017366446'
    p282: ae3e7fd3dfab3867
    p283: 7e5f06e4a5fdea6c
    p284: d7ccedf1df05690c
    p285: 42db48ef8855f55f
    p286: de3327e580084a24
    p287: ed48bf883dcb423a
    p288: e50860cb03ad508d
    p289: 7a6e7226dd1faa2c
    p290: d9d5aa65090f7928
    p291: 856ffd717d7cbefd
    p292: 09c5e11e38c0b144
    p293: 64022481406a6f82
    p294: c9d0918bdc523ba0
    p295: 2c8934a8df68315d
    p296: 92a7cd2cc51de64d
    p297: c4c79baa47cf32fe
    p298: 1df44511c5eeeda3
    p299: 53413bf60b451b01
    p300: cc48f4c1d69d187a
    p301: a554dc77e00fbf14
    p302: f85ec4a1b48ea641
    p303: 8ad4529f2fee8087
    p304: 8e0793a840b2faf0
    p305: 8bcd665fb8952c0e
    p306: faed2744d5ba9159
    p307: 01d82b272ee9c1a9
    p308: ea206eed6b2312e5
    p309: 95ba89ea6544cc5b
    p310: 87acc3b675701de6
    p311: 68c280e0b3434c66
    p312: 491474d43197c6f7
    p313: 1762cdf92ce9b873
    p314: 6793dab34512b7d9
    p315: 9f922716dfe374e1
    p316: 0ff935beec5060b5
    p317: 9b803d9bba2bd226
    p318: e6c3943b27c52109
    p319: b1eb1cc6fd762529
    p320: c2a84e3ff39ad7a4
    p321: 216aa23f5d241b15
    p322: 359f1c7b40a290b4
    p323: bce6b59be0255ffc
    p324: d7e8862833782f43
    p325: 52e61aca6fbcf930
    p326: 472dc0597dd2aa68
    p327: b2bdd704b149eb84
    p328: 87f8c81a60c69262
    p329: 4afe13e5b8574560
    p330: 80c5992429e06694
    p331: 1262831cf8c39426
    p332: 52a74272476fafc6
    p333: 3a8da9ace9123e1f
    p334: c30ca1f711d52c0a
    p335: b39cd3dd44ebc826
    p336: cf11016bbb3f572b
    p337: 43be25be77bb7d50
    p338: 5758646de76de1de
    p339: 34ddc82d12ba25d3
    p340: bfb8985ebaf1c606
    p341: b342f0f5dba2cf0d
    p342: 824965f625cca282
    p343: b8268a6b956ce141
    p344: 55d77dc6b44f2c46
    p345: f3cb43ff68eaddd3
    p346: 432bde24da462ac4
    p347: a7c5f4049b995dd9
    p348: e5c42ea7b6419148
    p349: ddd2df0676619b97
    p350: 269a1aef2b4c4303
    p351: 6b750befa91750ec
    p352: 5a0554febf15d30b
    p353: bad156cfe39bd9d2
    p354: cf0a1150f3be6d69
    p355: 3766bde052468e3d
    p356: 6baea5e9c405800e
    p357: ee4f3b90484c9951
    p358: d86d8edc679e7974
    p359: a1d7ee01fe39d751
    p360: 8d805de9a767b9b0
    p361: dc2809775d0c9731
    p362: e209b070bec34e99
    p363: 55174fd12367ea9a
    p364: 066ef32b8069d574
    p365: aad0b8b1122a02f0
    p366: 71eb1a2a010501b6
    p367: 8219bad8d228cee6
    p368: 5749207ce89eea8f
    p369: 923855e5a9e2d3d1
    p370: 16498b5d95c419f8
    p371: 39554de4d75779fd
    p372: c9a5d12ddcc7a020
    p373: 86300a1f2886cbd6
    p374: cec810a828b9c955
    p375: 6d5fae9e9dd450c2
    p376: 747410dbfa2e8472
    p377: 36b0ae87da7eafc4
    p378: fa705c67d8c679a8
    p379: 90c93bea593ac4de
    p380: 327051a390c9fc35
    p381: 46a166886fb9a1f4
    p382: 9c7840fd439c20aa
    p383: 1c27d0d6352b925b
    p384: 09b037f537942a38
    p385: e21fc97cc698fb43
    p386: f6c0c46b57c9a010
    p387: 73ee6f9cc7112a9c
    p388: b38e181143118644
    p389: 8ca447323bc23635
    p390: ec1bbb45398a72cb
    p391: 206fb12a21713e45
    p392: c7c64771ae61a93b
    p393: cc4a293633190558
    p394: 9b525492ecd56478
    p395: 68fe6805280a9c48
    p396: d1024e098665114f
    p397: 4e82ad13feaf7117
    p398: cf48adfdb7d177f9
    p399: ffc08eb40b2353a8
    p400: c7687456764aa80f
    p401: 895b6abb099af6f5
    p402: 3381e0ed2519781d
    p403: 956590dd3611f7b7
    p404: 3a1bcd1330e3c8b6
    p405: c8424db82fae487b
    p406: 58146afbcc6ddbc3
    p407: 517d20653a78c05d
    p408: 3e23c29434897438
    p409: 51ce97a94b911e68
    p410: 0556247b1617c163
    p411: fb4e418ac3ede8ce
    p412: 7bd91d829d2dc043
    p413: d1e81afd8c97971e
    p414: 0d4a34ddcf0bd79e
    p415: 9366beccaf08878c
    p416: 1e29bbed8a0ff464
    p417: 838a1683d842680f
    p418: 64d2f3a4abd12519
    p419: 24ac4de75b51e970
    p420: b8e1dae2c133302f
    p421: a33e9f19876028e1
    p422: 33009dac9b16e188
    p423: 440b27a9891b3951
    p424: 648918736f5e112e
    p425: a677e80e571faa4c
    p426: c803e80b87a3d981
    p427: 64f080bafcd1c8d6
    p428: 37b5c4f960913090
    p429: 7f77a63ef462cbce
    p430: 95c54586672984bd
    p431: 36a93a314dd18379
    p432: 0984f06e54346f4f
    p433: d1bb078f703d2edb
    p434: 2b0842ca2272ea02
    p435: 0903c65f8ff14f1d
    p436: 3033eae7f0056cd0
    p437: 72e2defd037cd266
    p438: f7e1899a5dab5520
    p439: 9c8120c1fe8c09a6
    p440: 7800d3d0d2b7d49a
    p441: ed4299fd9fccc137
    p442: 2dc241d44665efaf
    p443: 6db403c6fb7e5918
    p444: db464b13f3bb9170
    p445: c528abd4066d8f30
    p446: 2d10db5bd6883ea0
    p447: 4a94ad2bd04da2b6
    p448: 7c0398af12d07270
    p449: b30f62e59f522089
    p450: 5033a033020ae2dd
    p451: 6a2b2162a1494278
    p452: 5e80615eba651622
    p453: 7724406fc0fc25b8
    p454: d5c57da3427f9182
    p455: e5b5a5559002f3aa
    p456: bb8a42a466338bf4
    p457: eb39d19dbe84bc02
    p458: 0f83a7e20903aba6
    p459: e21fcd0dbfe4b702
    p460: a805b183bc889354
    p461: 43dbec331c82df2c
    p462: 43821ec0fe807514
    p463: 7b32bb247c06cc94
    p464: 448ffceff72f6d04
    p465: af4889fa2d16a01c
    p466: 631ddec4fa000338
    p467: b78afc91fed1570e
    p468: 5c4cefb676b038ae
    p469: cdd2e7e315f9fe66
    p470: 4ff10e1f269328cb
    p471: 590b3d04565c283a
    p472: 3c68e01f9700f3d9
    p473: df00129aaefd63ee
    p474: 6df09107662ca15e
    p475: cde668ee832a835d
    p476: 6a81b31a0274c4fc
    p477: 0f0572d2b25924aa
    p478: 23ae52b279cc2a4c
    p479: aa9190daf163f519
    p480: de63ca85f756ad31
    p481: 5a070a5a080c0a09
    p482: cb11f4f621da8783
    p483: 5ddbb747761fd0ec
    p484: a57b8481c717d76c
    p485: 2af2b1ebcd8d5f04
    p486: 85bdb5db601de87d
    p487: ea7648516c2b3fc7
    p488: d9d945d88a95d19f
    p489: 6a72446577160bca
    p490: 3e44e3f5b83eb526
    p491: fc6479df03c4b14d
    p492: 1aa1ad0e316e9ccf
    p493: b365365127542065
    p494: fed234c1bb7194e7
    p495: ac9768fb898e8cef
    p496: 235afde07668466b
    p497: cb74e02a2d16c09e
    p498: 2e60ccdc23d8ce9e
    p499: 5f0a11fbde4b062a
    p500: d9f93149eccda9a4
    p501: 4812c3f1351c11d2
    p502: 0fc6cf30e34d378f
    p503: 56c8bfac6ee5f4b8
    p504: 4959d338b7f066e7
    p505: eb8dffb12827598b
    p506: a5aab4fa7946a979
    p507: 45ae292744ef07b2
    p508: 2fbac21d6dcb4180
    p509: ca567164ee7565af
    p510: 884a751397a2e560
    p511: 8a72358aea262a8f
    p512: 6d3290e7127a8470
    p513: 408364f99beab308
    p514: fca481b0fffd79cf
    p515: 318a5d7114559b59
    p516: 11d3a3f05482b81a
    p517: e04e9b560aaf5f78
    p518: 9871810f8280c9ba
    p519: e27286f050d2c19c
    p520: 51d1029c8d9fa6bf
    p521: face078b8fdb931e
    p522: d8c0925128328246
    p523: 099eea9ea71bd6bd
    p524: 81a3a9ffb94eaf7f
    p525: dabd5327ca883ee2
    p526: b344eb8ff8aa1d83
    p527: 9a0ceda47b4c7061
    p528: 15ab98210f61c1f5
    p529: 9e05e426899c81db
    p530: 7a7d99590f472d70
    p531: c923aaed3162e642
    p532: 7b48d7518d1796b6
    p533: 9fd182f3d31f2791
    p534: 18d135e62250d11f
    p535: e078ca5ef0802f1c
    p536: e0538578185610ca
    p537: c13a779fcd33fa8b
    p538: 8e4dece292d9bbbb
    p539: a8790e7e3d2ab3e5
    p540: 22f54ab0b65b8eab
    p541: aeba87ec4e604ed0
    p542: 85f8c9d217105270
    p543: 94acdf19ebd5ddba
    p544: f06f2f73425676db
    p545: c1b4b862e3c14bd5
    p546: f4e04029ded4fc53
    p547: 93689e812ebaf706
    p548: 54fb59bb869feb9a
    p549: bd6864045def0e50
    p550: 4b70187d761aed10
    p551: 2f521bf4a2b7373d
    p552: 8ad6d0817e55cee1
    p553: 49f3ad19fa0f7451
    p554: 0feea7052d1ffa4c
    p555: ee773484d0fb2b6b
    p556: 524f60d128fb4a97
    p557: 4fa4ba44fec78121
    p558: 63d10767306b697c
    p559: de80be04bb3472fe
    p560: 130d19ff89577322
    p561: 7e7ab467fdd9f63f
    p562: 84abf7e376e80e51
    p563: 3806b764c89f7996
    p564: ba8532e38d0ded27
    p565: 7c3a7a08b5491a21
    p566: 6e1f493ef1c6408e
    p567: 177e138f4126ff7e
    p568: 929e1bfa22a06ff8
    p569: d4f4065c4241f4a5
    p570: 65e096e188cb7771
    p571: f0a61af7f3be3931
    p572: 56847d955bba2c1a
    p573: 85e6daa703a2975c
    p574: 10054d2a4b0b7c47
    p575: 711cdfc2c34f0c55
    p576: a931aa3617091c53
    p577: 4198944adf40cbf5
    p578: 5444a96d56dfa9c7
    p579: 1407392a87f64cce
    p580: 199472112e11c808
    p581: c7f92d1a36501b3c
    p582: 02dfe0c07c46d902
    p583: 5ee914557b47491c
    p584: 4d6be2896731fe2e
    p585: 243fdd3f7e3ebccb
    p586: fbbde3922f1854a7
    p587: 3a9acc56bc845e8e
    p588: c436c37caa240483
    p589: 8f25b706afdac989
    p590: f84f87efd41f02c0
    p591: 87a2b807b4fcd9da
    p592: 8f8d912012ff422c
    p593: 29fca1e0741b1904
    p594: 190d220658461c36
    p595: 579238afa744f1e9
    p596: ca19095892d15cd5
    p597: 929d114bdca3e39d
    p598: 483ebe25a200be2a
    p599: f9909b86cea436e2
    p600: 425954f67e6464a6
    p601: cd5f84014bb8c1bc
    p602: 68938b5c7ccc4ebd
    p603: 82c9770b2f7b23c1
    p604: 87ca1ff9260b117a
    p605: 747c1e6693638123
    p606: 58cc7cce3f58579d
    p607: 3529f56e25d9180a
    p608: 7d5bc65b1c837578
    p609: 856d2acdc4e52729
    p610: b754696a5e7c36e3
    p611: adef5a6861267fec
    p612: 31244670e881085a
    p613: 5ec5dd6d10a6ab3f
    p614: 34dc69f0fb3003cd
    p615: e580dfa3fc9950fa
    p616: 24c086ead975b7e3
    p617: a3fdd0d89151823e
    p618: 8936a167cf19b01d
    p619: 6b89b65d89adabdf
    p620: 0d30d98d814ba05a
    p621: c46f0edf5aa331ba
    p622: db81d997ddd96b14
    p623: a406863ce8bddee8
    p624: ab67029733eccdbc
    p625: 594941e5055a35a3
    p626: e69430e10e36a906
    p627: ee779446e800384c
    p628: 7aa38e11ec6b1dc5
    p629: ca3847f260d5e0c6
    p630: edd14f57700e55d0
    p631: 148be9c34f036b2d
    p632: 0199da5c3d827b9f
    p633: 0b037fe723f1f5ac
    p634: 9bd02a3f62159dfa
    p635: 7826ce0610782fa2
    p636: 31c1219f2e7e98c7
    p637: 3bc7b93f6be6ec5d
    p638: 60c15c9a48617d6c
    p639: ef6e1e3691b52c28
    p640: a4208024ad9435ed
    p641: d583681b873bb45e
    p642: b12207185f78aed1
    p643: 50a367043e35cd25
    p644: 181d8a369b8bcf0d
    p645: b40a3d8205d2dadb
    p646: d6454d471bc8aa40
    p647: 1f78897496fffc76
    p648: d350a909938ebfeb
    p649: 4354bd553e398bd0
    p650: 1709cf3b16d46841
    p651: 165d401438d46ce9
    p652: 8dd770b6670b1a49
    p653: 6f4dbf884997a592
    p654: 72b1d03c4b51097d
    p655: 8f6605eafb5cbe81
    p656: 7004b3b455a212d7
    p657: d1ee091067c6d432
    p658: ff3e27a13b167e19
    p659: f95b32aefa497e0e
    p660: 537902e14fd0944d
    p661: df5eb0bbc7f7bc0e
    p662: 1add500fe550e44e
    p663: 39e0060c684870a4
    p664: 93f90493ab9049e4
    p665: d8af03f92e203f84
    p666: 596c03372bb92219
    p667: 90375ec756e6566d
    p668: 8c1a7b1fde59c10e
    p669: 3556288b0db61aca
    p670: 565cda313cde3b4a
    p671: ebc709cfd605e773
    p672: 1be5cf5f90b4f46d
    p673: d2d90b663be42a0e
    p674: 97541a21beff7792
    p675: f776eb9a07494be4
    p676: 6c55fc4f20cf12b4
    p677: bec33b1632c5e5b1
    p678: b7b05bc0731bbb63
    p679: dddb3d171d328ba0
    p680: 801235a5eb3df6fb
    p681: 47445d815ca338ec
    p682: 78bd1ff2605367db
    p683: 35096aa03965c228
    p684: 453010fc9d6e3483
    p685: 7af6ba26a76b25e7
    p686: 0852b156f0870a95
    p687: 0fce8b4b33e9ccbf
    p688: 3c4428974610473a
    p689: b62e2a75b6e30243
    p690: 4407f918caa59014
    p691: c923b6039c0a9e8b
    p692: c27a0ba8757eb02a
    p693: ef891e05094b8110
    p694: d1f0ed30f02c7210
    p695: 255c65368f5de971
    p696: cb1aa8845677ad63
    p697: 3db4053ec589d2bf
    p698: 6a2ad626016e13b9
    p699: 6a385fb62f698e8d
    p700: 5b092666daf22f7b
    p701: 326cbd04ad7e9dc8
    p702: 978c2338804475c2
    p703: 0fa2b9f07e0fa111
    p704: d0ffd1976c2deea7
    p705: 7ec2df35334cc8f3
    p706: 5e69e23d7760998e
    p707: 11c879f53ff4b379
    p708: 2b76d92136a38259
    p709: 1671e86e5e3f0a85
    p710: dc9f4d366a648425
    p711: a26f32bf4c491d34
    p712: 9e5d644137c5d386
    p713: a35947a322a2485c
    p714: cb1678c44df464c6
    p715: 2c1e3bd976f0d085
    p716: 250d4b8af318d4b7
    p717: d3ba63464124dde0
    p718: c601e264f8a9ed5a
    p719: e6b56b8eeb0f7a34
    p720: e18b58d85f645afe
    p721: fd6cbe17af02251e
    p722: d509e3ba35560d07
    p723: 054b3ba1c1cc1ab7
    p724: 26ddf2959fab1715
    p725: c261a60d623ef50c
    p726: 98fc0f277167ad7d
    p727: c7e74ea49086fa98
    p728: e55471d86efeb4e8
    p729: 6f94183123eb2d71
    p730: aaab39cd7e6852bc
    p731: 958595a8cfd94567
    p732: 59ed4b71ea70823b
    p733: 20e47bfe49df8f96
    p734: 9a59abda92c30e8a
    p735: 1b3dd436a2143c12
    p736: dbcdbe7e25515aa8
    p737: ce5aad69a4310665
    p738: 4b3ff16a73577d13
    p739: 79909ad6208d5ecd
    p740: 5b2543f931ba6189
    p741: 61ac0a3b19a39997
    p742: 560b68448354a98c
    p743: f8c5e566a1aa0870
    p744: 0080dc3526800119
    p745: 982d66d10d8df133
    p746: acdde212b73daef7
    p747: ef65851a493f196f
    p748: 502392238d1fec37
    p749: 61d222654dcac8d9
    p750: 7a709c249a3b0fa1
    p751: 2344813d1dea741c
    p752: 77a3d69cbbb4c50f
    p753: 6d4fa734653d7f40
    p754: cd6d4e10af4f9fce
    p755: 7487da005379665e
    p756: 396efb6b86d57d6f
    p757: e95b8a59758a9246
    p758: 7f7c28753ddf71df
    p759: 902a2d5bb25c9c01
    p760: 54128f4800aa0d45
    p761: 6d275b650c31f64d
    p762: 2b422182f91c4f21
    p763: cbbd54ca2188b0c9
    p764: 76c422f8a307ab9b
    p765: 18d246725699fffe
    p766: f1d1c67b7b04e11e
    p767: e4392a91b560fcb0
    p768: 53ba19757bc39775
    p769: 67a82129df822549
    p770: 1ee0a4e64ca239c9
    p771: e8e4217cf5216552
    p772: 8e930497a9498808
    p773: 99659e1ce2e2ed2d
    p774: bca3fc02309fe1cf
    p775: 5c032154dbdd4693
    p776: a69f836559c74419
    p777: ac9756af801f77b0
    p778: a87f1def25830b37
    p779: 67b4efdadd7ff379
    p780: 578facae14220389
    p781: 7fabda974ee8ba8f
    p782: c8a846ed7dfbd6c2
    p783: 0f8f34f572155962
    p784: 59982938911ee931
    p785: 200faa58be68fe4d
    p786: 3d4cb74b1cd96ec3
    p787: 861fe4c1701f1a69
    p788: b741e3c2c2ea3552
    p789: 6add445bfe56ff41
    p790: b75a66280cfa9703
    p791: 24166cba2e7bb343
    p792: 903bd398880a55c6
    p793: 61862c0bcc5ab0da
    p794: 7e724ed47080242a
    p795: 03aeeb1eea175678
    p796: a8a81cb79ebc4530
    p797: 83183d4f11b10c7c
    p798: ecfcaed61f749d43
    p799: 6cc56f6e6d1c1421
    p800: 466dbe5e95d25fc7
    p801: 63143acba959fd52
    p802: c5d049d6cda85dbb
    p803: 87b4afdab3f8c3fc
    p804: 2cf80b73815394a3
    p805: c0eeee0e6a076262
    p806: e4f7dd1fe16dc652
    p807: 755411f8c499209d
    p808: e0e2ab1a4a4f327a
    p809: b7fbfc41723156bb
    p810: cb70c2609f390dc6
    p811: 5b6fd1d1ecbe4008
    p812: 411befba1ce53f24
    p813: 292369954de970d8
    p814: 90a0872e3f2082c6
    p815: b5a2abfc0fe1d2a6
    p816: 13d8005ac062e05c
    p817: b9955305ce2fd85f
    p818: 69bcf9200c8c16d9
    p819: 19b467bff093074b
    p820: e391292df8585310
    p821: 2839ffb65357721f
    p822: 6dcd876edb5d24ad
    p823: 1530b93d45efdfaf
    p824: cdcdc3d25e9d5468
    p825: 5a659c7083c06d5d
    p826: e45af1dbc329ed4a
    p827: 7db64fe1288697e1
    p828: f8daee5f6a919044
    p829: e2c326760d78aa81
    p830: e2ffdb7c1a62c793
    p831: 668a4983e8c0c52d
    p832: 9963242fc13a8e1c
    p833: 8449b032ae4ad5ee
    p834: 33851afc266fd9af
    p835: 424b48ad6ba7d3b3
    p836: f85dbb109f888e21
    p837: ce73a79b2b53fa7e
    p838: 1feb0773ea0bb3f2
    p839: 3fd96631e2c2a9f5
    p840: 59dcc3aaa8b09fc9
    p841: 4d39c8ca5f081128
    p842: 6deb354d90a1880e
    p843: a3741b969a867eb4
    p844: a3979f39f1dc29c9
    p845: 53b148660f24a9ef
    p846: 5bb4cd8e27347b96
    p847: dfbceb77a8bc8d39
    p848: eb306ab1c43f63de
    p849: 69640ae21c6b5049
    p850: 5c961804f38242e8
    p851: c4ec94ded1fdcdb6
    p852: 1ebc1c3441a4d111
    p853: 5a4e50c57b05259f
    p854: 66b4b4dce95d8355
    p855: 204616eb594d26da
    p856: 65b57954eff75b57
    p857: 543d7ac21431f780
    p858: e09e53935ea02a92
    p859: 7e70add9f5590419
    p860: 815547911dcd7120
    p861: 05ae5b2534889043
    p862: eea24865d0edd0b1
    p863: 83b8fe7a309af921
    p864: febc000c5d3919c9
    p865: ed145e35819a510a
    p866: f71297fd89999b34
    p867: 4dec53d0dd151eb4
    p868: 5f00732a2df6df45
    p869: 039a2f3f69ba1bcc
    p870: f16ee6e9e0125ab8
    p871: 89cba02e7c76fcf5
    p872: 1585f9a136028891
    p873: ecfee4fadf5215e6
    p874: a4ec81718954d30b
    p875: 37611a1040d6cb5f
    p876: f47c0321014988c7
    p877: 66c4f6b80c188fd6
    p878: 97d961e4fd32705a
    p879: 23fae65866395d2e
    p880: 6fd402e00b320fa4
    p881: fa59d5c579e30de8
    p882: 85eadc021ea60a14
    p883: c580d4ab38ce00ac
    p884: cd27f928925f28dc
    p885: 6e34f396c484ee37
    p886: 25816822c228900e
    p887: 8ea32474849a9ceb
    p888: 9546a79a3a127f35
    p889: fb4ce44d96d395fe
    p890: 7a09edbed42fc1b8
    p891: 042b51451251ea0b
    p892: ba68ae6ae13fb4b5
    p893: 55ccf93ef332c8d3
    p894: 2e826033a702b6f0
    p895: e5ade8241d2de090
    p896: ff044dc2a6794c09
    p897: 3e08561eec72c9c2
    p898: 2510c3a0159ceab5
    p899: 0edc32c29f27fbdd
    p900: 68ce793baaad8269
    p901: 61122fdc57012048
    p902: 8bbb70cdf8ab3341
    p903: 58ba69d8fb1aeec1
    p904: 4039646c61da68b0
    p905: d289b1832fe264bf
    p906: 699386d1bb58397b
    p907: 900bdccf97e3a1a1
    p908: d25aab4a394a4054
    p909: a2bb03edf1497080
    p910: b84f5336d6c82913
    p911: 27658904cf3ff313
    p912: 2a674178fe9bc7c0
    p913: 016b6a449fa7850f
    p914: d8cbc2be6bfbbdda
    p915: a2754b573b22fb26
    p916: 5dd7fa1ad9a1ea1b
    p917: 1534f048844c3999
    p918: df3e0efc6433672e
    p919: cc4fc5bc67bb0fb5
    p920: 26530d8fc1d62a2e
    p921: 436cb57c6f4e0e14
    p922: 5813327c13c0bf69
    p923: f04776de6d293e2e
    p924: 91a5f251662e329b
    p925: c93d5199619c6c85
    p926: acd264c3eb4c31c1
    p927: 823a88e4b367d5da
    p928: d27ff5ae3ecda2ca
    p929: 5d23ee3fcdaf3430
    p930: 6a9e3d19c122e219
    p931: f467667aaff683f1
    p932: 5a7bc8d56e888598
    p933: dfafe956fe168797
    p934: ae28c72aef53fd18
    p935: 0e5ac81db3f5ccd7
    p936: 70b113a554ab16b6
    p937: 0e2530cd83297279
    p938: 84ce1dbf3aac7874
    p939: a91c19198046d4d4
    p940: 21ef51bab05e4adc
    p941: b69a9efe15f89578
    p942: 22cb5610238ac7f1
    p943: 1042a8d684d9100e
    p944: 118c03a0bb2bb179
    p945: a89066190aeb5caa
    p946: eab5cdd1ff72f5a4
    p947: 200a0dfbea977ce9
    p948: 1d0b1fb5c26eacc3
    p949: 10a972f9d4f51870
    p950: b239c94dc6eb79b9
    p951: 8a83d17ff786fcfd
    p952: 7f8ef241b168aba3
    p953: 24b554bb7ad3a884
    p954: bb093a693ea54aaa
    p955: 800e36d71bdfcd5d
    p956: 980f8c87fcf486f4
    p957: 2180c1dcc6af1c86
    p958: de68d5e602a1fbdc
    p959: 1476ef5ecad18568
    p960: 91448a3dea93f8ed
    p961: 030eb5d970b3d40d
    p962: 51e5f3a4c9272eed
    p963: a722d229f70a5c50
    p964: 66190cf5b179937a
    p965: 1379ee864e440355
    p966: 0de1341840e5a464
    p967: ea0f0ab36ffefb48
    p968: ac3d129d199c52ae
    p969: bb767550321eaf05
    p970: e815ad6d31cc0010
    p971: a6aaa5108c47ed13
    p972: 8bb9345a636dbd84
    p973: 259b1acd7537724e
    p974: 67ec0ade2ea059f5
    p975: 97479eca2a892b2c
    p976: bdffa0d044a844aa
    p977: 82b69d450620c926
    p978: f98013df54cda36d
    p979: e4cf8545e4f97dc5
    p980: 966eb7f2918cb9cb
    p981: 18c10af57a94b1a9
    p982: cc749ceb9a8fcbf4
    p983: c387d148aa87b24c
    p984: 91c2084a751f97b6
    p985: f2460aa1ddc06f3a
    p986: 9920368905460c58
    p987: 86523c7db9bdc3a0
    p988: 588f6f9bc7e35e1c
    p989: 4a35f5e708987a22
    p990: 9986ae8fec2a777d
    p991: e7b0376b9c15ad29
    p992: fb11764dc252ab9d
    p993: 0fc2029b88518a04
    p994: 2bddb2b715a1e26a
    p995: 8f110af4573a01ff
    p996: 436fefe70feb9818
    p997: 0edb2acf60753a54
    p998: 6d091cd84c92d5c1
    p999: 0c97ca79e2a5aeac
    p1000: 04d5b224c4a494ab
    p1001: 3a1c3aec94babc01
    p1002: 8094a41241c2dcc6
    p1003: 992cd91b36a198be
    p1004: 5e9cc4d5c0758d0f
    p1005: da2fbdd3c9d75139
    p1006: 8b15cc5187dcc999
    p1007: 1bbb5fda0a6bee64
    p1008: e23c36a6d31315d6
    p1009: 7530e8c43f326d81
    p1010: 8e04404aec183444
    p1011: 6d67a617e0aa2625
    p1012: 7c086cd50a11c959
    p1013: 9631c1ca6b66205e
    p1014: 6f887d50c1c72c45
    p1015: f4b04455e1ce7bf4
    p1016: ceb5abe0a69b784a
    p1017: 6068cdbccbb92954
    p1018: 03203819bc5587ca
    p1019: fd6a03c1ca0ee7d7
    p1020: 922a3c009c94353e
    p1021: 83fc1073ebbe603f
    p1022: 7c9c007f3b11b12e
    p1023: e3882156dd4d5dc7
    p1024: 1af969e4ed208ef2
    p1025: 82efc9845f37560d
    p1026: 8607ea1ec88d92ef
  smollm2-135m/long/published-256:
    input: 612cb29aa9ae26b2
    ids: 6403 1980 253 655
    embed: 789d669cf633a193
    ln1: cd32f3412a1e9130
    q_proj: 1416a8cf78000e76
    k_proj: 291879cf284aeab1
    v_proj: a93cf3cb0c2ca0e4
    q_rope: 6116410a674d7e10
    k_rope: 6112ad1256ef8e99
    scores: 07b9e9c578beb638
    probs: 3d7d029b9818fe36
    attn_out: c98734d28f8fa485
    o_proj: 2f99d36c00351a49
    resid_attn: f892bc3ebf8b10b3
    ln2: ce5f4b0327b19f55
    gate_proj: 3cd9db1b95561220
    up_proj: 6d4bd9c165f49573
    mlp_act: 58f41ed6dde8ef43
    down_proj: 7c317b3f3eb4754a
    resid_mlp: 1a80281ccb1fcea9
    final_norm: 61615bacb903146d
    logits: 6492ccda9c7c3043
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: 8db61ff6947476c0
    generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351 874 1564 28 564 1041 3683 982 457 800 9173 288 1238 351 30 1963 1194 28 874 2910 3783 874 338 1041 856 685 288 253 1767 1379 1217 253 476 11980 18 288 835 725 1495 284 1438 253 3743 30 14176 436 8916 288 685 17 198 198 43490 506 2910 5192 338 1041 736 325 3229 874 563 260 905 284 638 288 325 253 1123 3289 288 2573 30 2306 736 597 325 1380 563 896 2355 284 638 502 2330 1592 30 14176 436 588 8916 288 835 17 198 198 1653 14176 2841 288 835 28 1041 7062 338 634 282 874 2428 592 441 347 1123 418 4464 351 874 347 1041 436 30 2306 3413 874 2910 1701 338 436 28 284 1041 3485 338 2406 701 1326 982 820 1683 351 971 550 30 1848 506 1701 1041 436 1380 563 11347 284 11414 30 198 198 2705 1194 28 979 4464 351 874 2428 28 14176 3680 253 1528 282 3081 617 592 4464 351 253 10976 1076 30 2306 3413 874 2910 732 502 592 2567 28 284 1041 3485 338 502 592 4464 7771 30 14176 436 11869 975 1041 761 2093 4944 351 253 10976 1092 30 198 198 18 1780 359 346 2567 4817 3413 14176 30 198 198 18 57 5248 4464 7771 1627 874 2910 12028 30 476 57 5248 3396 288 325
    argmax: 3b58d24cad757b7d72c1720674879208e51e6aef2f698b33017d701a087a5ec8
    witness: 8824a22600faa57bcee3a00c8139f4ee3ddc4d1be3188ec1426aa596c3515cc2
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 7e6c70d9c74f2431
    p5: 5d8a104489bbcd5c
    p6: 66905d6df7877bc9
    p7: 540c55b7e98f7131
    p8: 618e4bac8941973c
    p9: cf65e7e4af30083c
    p10: 26d5ad5dfbf30d15
    p11: d9c566357afc5cde
    p12: 22b579ef1ee7219d
    p13: dc91ea53280abef7
    p14: 1f803dbda44f368a
    p15: 3f29305721fd41c7
    p16: 0c9350d1d777dfd8
    p17: 6cc38dfd0fc95964
    p18: 3c5472eced2e7833
    p19: 840890a014adc506
    p20: 179ec267d337d77d
    p21: a94e1e8fae6bc36e
    p22: 2847103ee3b74586
    p23: 47b0896694f710ee
    p24: 18759c678e5f21de
    p25: 08ec439d4d8b6a2e
    p26: 442967cd3b09e729
    p27: a112c58a3f01b7e6
    p28: df721f2ae507de86
    p29: 5109c21e1ce0d1fc
    p30: d095bdf8790d18bd
    p31: 6cf564cabe4e0709
    p32: d961af146f8019ed
    p33: 8be42731f554a276
    p34: 4d0372286dfd9c15
    p35: 865b3fe0d237b9d9
    p36: f5dc63e40ae42a3c
    p37: 5d2e62ec62a08a25
    p38: 89971e076f1f2831
    p39: d011ec17dc1eeee6
    p40: 6452b769d91715ce
    p41: 50d4111dcb88e9e2
    p42: fd8ecf65cc933ab4
    p43: de3ecbb5fe8b1e0d
    p44: 523011ef0b628741
    p45: a72b006ad88429bb
    p46: c1181e596af6207b
    p47: 1d55c4f34ecb7b7d
    p48: d74e66ae5e01ec35
    p49: 4e63f4ae6370847c
    p50: 9ab3491118f6b8fc
    p51: 7a637a52fe7be30e
    p52: cad5c61fd12ade63
    p53: 1b0ef7bf56335671
    p54: 69dc4ba8f449fca5
    p55: c632cd57b064aa6d
    p56: 95b6443b1590759c
    p57: ee4e32797899e318
    p58: f2a2a733216ddab4
    p59: 3a68030806c0d255
    p60: c29c693fc669fca1
    p61: 12cfc74206a17bf2
    p62: 7ea86afd473ea444
    p63: b90dac4a67ca2450
    p64: 6a4d22ff0ae3ff86
    p65: 9f3d86e0bf0b52ec
    p66: 1af25cd2ed05d0e9
    p67: fcc1467cad2fe3df
    p68: 9fa0dfb1c8cb076e
    p69: ce00171f5dda3ce3
    p70: d733d92b498219b2
    p71: 0a96bd8c10ea5ebf
    p72: 1122c06e643fdf52
    p73: 97c72d4601f390c8
    p74: f7135a9d45f46674
    p75: 5d0617ec73e159d5
    p76: 03f37f4a1786a284
    p77: 141f4a1a30ae9c94
    p78: bfd7f3d3b87b004a
    p79: e3762a82d5b69874
    p80: 083fca5eab671276
    p81: ece56b65533ccb6b
    p82: 1a2427ebe0efbef2
    p83: 30f7e97e305e917d
    p84: 2712542763e17e15
    p85: 0bd53fca9baf72cd
    p86: 4f86cc7a4a509753
    p87: 4a0e65a066337bf2
    p88: 6f62660f176a37f3
    p89: deccd19e83588e84
    p90: d8f018f1679f4bab
    p91: 3e607ede46fea30b
    p92: 936ae63217775440
    p93: 34c99284903ca27c
    p94: c3bb6f83e346a7a9
    p95: aaf6d5a3f0bfc52a
    p96: 545a247792264ef3
    p97: dcf87662a723a035
    p98: 75c6756ff9e7ee53
    p99: 4cddf49f0d09e546
    p100: 841d013909171360
    p101: 153c5c463e370d27
    p102: 6d66d76c5ee22923
    p103: 5e538fe64d10948b
    p104: c8e75a5d2ac4c64c
    p105: af03628bf634c593
    p106: 2ac9045e360b1508
    p107: 0cecf34a5119f38b
    p108: d1432ceea01f00f5
    p109: a5c0681f5b520caa
    p110: 0e6eec4c6f444eee
    p111: e8fce2acfd2b20c4
    p112: 55e8a43ce243a2ab
    p113: fa3f72d71b332a22
    p114: 80555635594de90c
    p115: f60badbf7b6dde10
    p116: 157cbcef840003cb
    p117: ae43722fdc35b3f0
    p118: f7b023b774c20d90
    p119: 606287144ee0d836
    p120: 3e750f038ebb7780
    p121: 3bcd32481afa484a
    p122: fb7a9656dba691a5
    p123: 57c22b4775152b71
    p124: 3222618b3c28964d
    p125: b2d10936649bab23
    p126: c441a045ce4763a3
    p127: cf1e6cbf8ab9c598
    p128: b9f043c6dc391b4c
    p129: d326df470162b6cb
    p130: edd3163013b11a66
    p131: b828d425cebcd09f
    p132: 44675f46dfd85aa8
    p133: e49853a8cb81b527
    p134: 6a6d42906b195ce3
    p135: 6789309a2d3dfa7f
    p136: cc8da08a70d50f2e
    p137: 5a9ef171d3edd621
    p138: be0a7141751a3d8f
    p139: 40ff5c64e9d0d307
    p140: b4ab1bee213a6c31
    p141: bb862a0380271b74
    p142: 17b19c9354c8284f
    p143: ac9be168d3147e13
    p144: 3025ca0b30f5576b
    p145: ec12215a7cf50d38
    p146: 66029363f3cebab6
    p147: 30d09f2d126c9a12
    p148: d7496bc233ca4f01
    p149: 351ce026aaec69ec
    p150: 462d046273ad7b12
    p151: 3d9ee49022c3cd31
    p152: 2864a2585a1e5e09
    p153: 7d81e0ab1f73d80e
    p154: 51ae145f63b40b4d
    p155: 7fb7ed7815c94f60
    p156: 286eb5b4ddba16f8
    p157: 02d1bdf319b11cbb
    p158: 7936d9c109d8b5a6
    p159: bf3e8fa39e451211
    p160: 8e40283f0028787e
    p161: 5203df46c8d8040d
    p162: 7d2bcb3366c79714
    p163: a733d933c0829a7d
    p164: b7f1be082571598d
    p165: 9de2df993bcb4ced
    p166: f3c00aebc69b2190
    p167: c7fcd18010605751
    p168: c97a0f4c42716919
    p169: f2ad7f7b40bfa527
    p170: c8149f877cebd0f9
    p171: 8b1252ad4c8b8f37
    p172: 7ee13dd9da5de99c
    p173: 311de18367dcc26c
    p174: 90134c30a4b22e5c
    p175: c32ecdbec67a0cb7
    p176: c202547e5e6eb220
    p177: 7958187dbd7968b3
    p178: 9d4e2a6e6f787aaf
    p179: 9d562175d0ceb492
    p180: eefb7e144900da4a
    p181: 6314417941df5db6
    p182: f1544a1a7436b069
    p183: 50aff0c5beec6bfd
    p184: c2525dedf157efc8
    p185: 028aa029e2027702
    p186: eeb3150d9e908b91
    p187: 90b2ba2f7c6ff184
    p188: 83e69e540e6b40c8
    p189: 97657efbb5e5e735
    p190: 158065c83ac81ad5
    p191: 876e500f27882939
    p192: 0ae1a82f59c58e54
    p193: d5d4a27433d374d7
    p194: 640ffc75a1cf40ae
    p195: f49c95fba4ce0abb
    p196: 4d6d4e1282872997
    p197: eefc74bad64c1668
    p198: 254bfc93910966a1
    p199: cd4225dab8dcbbc4
    p200: 7eb6cf981d80fa27
    p201: 1b73d408ba486b92
    p202: 778e7008c1a6ab93
    p203: c7b2c6fa13baf904
    p204: 6177af6e87a69000
    p205: 0b36c44b3d69cc53
    p206: f52bb71643c3a836
    p207: 0771f3ca335731d1
    p208: 4792211d7c095bcc
    p209: 60aa0d1af38181d9
    p210: 351c81e87f3dfb0f
    p211: 09291cfb89bdf234
    p212: 5f3ab31409046669
    p213: 281365892b273b6e
    p214: fce02912c26acffa
    p215: 2c0fbd4b87457b3f
    p216: 6343920b150ab663
    p217: b258c1b3f535b83d
    p218: dcfe3a9a435867de
    p219: 11f9159ae663add6
    p220: 4c34545e980dff22
    p221: 4e582789ead7a681
    p222: b9d4c5c1975981d2
    p223: 5b0fe09f987dccdf
    p224: 1e4a97fa652c2d49
    p225: e47e69b892f6d7f9
    p226: dcc7d5df3ddf9a41
    p227: d89389535ed83d80
    p228: 9098f6c6850cca0f
    p229: 8847220ab30aee75
    p230: 64aac478a6aed10f
    p231: 1afdef2108b24909
    p232: 6c1cf328dcdd6774
    p233: d4018be66d2524c4
    p234: 2410ca3215b97305
    p235: 72d291296a9dc1e6
    p236: 099e102b428d821b
    p237: be8719a8abbdced2
    p238: d907f092c925c991
    p239: 93d52123be21f9c6
    p240: 1176097fe0d162f2
    p241: 0158638259a82068
    p242: e1ac01eae1d03b81
    p243: 13713fda92b7b6dc
    p244: f853b371cc936f71
    p245: 34318007460acb65
    p246: c4da4c0c30867d4f
    p247: df773f00d29c2669
    p248: 3628cb447b43a1ec
    p249: df0ee784b8f0934c
    p250: 38b8a971c8e7cfd0
    p251: 8427ec3ee9583476
    p252: 7cb4aae4b1ccc29d
    p253: cb5182cb24da139a
    p254: 11e02ef7e0b2a5d0
    p255: d2c11cf57f6d0ff3
    p256: 38e8220746551461
    p257: 443227eff2d7b95e
    p258: e1f1d1b051de7c40
  smollm2-135m/normative:
    input: 5531a386c1e3e058
    ids: 6403 1980 253 655
    embed: 92ee7ea98dfd079d
    ln1: 37186dad69073a47
    q_proj: 53c062ef7be29cbf
    k_proj: d4e9e39767adbd05
    v_proj: 1c55687b42b234a8
    q_rope: b81dfcebc2e7876f
    k_rope: cb50148daee87975
    scores: e4a7d99d88bdccee
    probs: 84dbeb210c851823
    attn_out: 723d09d77a33bfec
    o_proj: 2299c29dc54fd846
    resid_attn: 17ce1c93e88389b8
    ln2: ba99f9716825a9a7
    gate_proj: a8d365f1ad090c60
    up_proj: 6332d37ccaffdb6b
    mlp_act: a9fb5b1899bc79cc
    down_proj: a06eeb9a7cbaf80d
    resid_mlp: 2ae63ab8cd8e4927
    final_norm: 7a7a750c40c8328e
    logits: 9f168c021942c7fc
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: e6a3cb821da56636
    generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351
    argmax: 0b9c8f3ac90d0b9cd5f1719ac327dca1fc639fd87468305fccebbe3d56f67aff
    witness: d82743059d1db929e710236fe4ec37f89e6f932524801345a006980f7c3cc9df
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 7e6c70d9c74f2431
    p5: 5d8a104489bbcd5c
    p6: 66905d6df7877bc9
    p7: 540c55b7e98f7131
    p8: 618e4bac8941973c
    p9: cf65e7e4af30083c
    p10: 26d5ad5dfbf30d15
    p11: d9c566357afc5cde
    p12: 22b579ef1ee7219d
    p13: dc91ea53280abef7
    p14: 1f803dbda44f368a
    p15: 3f29305721fd41c7
    p16: 0c9350d1d777dfd8
    p17: 6cc38dfd0fc95964
    p18: 3c5472eced2e7833
  smollm2-135m/one-token:
    input: 8d5d4b6ce50a90ea
    ids: '504'
    embed: 44e984e66b10193f
    ln1: 19c43de1f1794ace
    q_proj: c0f3f745e600d9b4
    k_proj: 6ff20a9037c46030
    v_proj: 9eb8c5b9740b4d8d
    q_rope: 0ce45b2f61c38168
    k_rope: fc5d21b7c3c8d988
    scores: c4a79fa3988a0b08
    probs: 28741e2fcf6dc67c
    attn_out: 317cce339532c1c0
    o_proj: a0d101bf1bf3c78c
    resid_attn: de0a7e3c4f487046
    ln2: 2f9ca3f952dc9629
    gate_proj: 24d545cc2138bfcf
    up_proj: 3da1e0290c583a47
    mlp_act: fb16a4f3903ddf63
    down_proj: 32530b0627e92d91
    resid_mlp: f2973149af618497
    final_norm: 4c53f5dd7bce6956
    logits: 6db78bbe85a4c758
    first_layer: embed=ae5300 ln1=18f080 q_proj=d707e1 k_proj=dda90a v_proj=38193c q_rope=d707e1 k_rope=dda90a scores=fa145e probs=6f6164 attn_out=0fca87 o_proj=ea8513 resid_attn=fdb896 ln2=c36288 gate_proj=32539d up_proj=b26eaa mlp_act=a87f5c down_proj=e9b3f0 resid_mlp=3e3a20
    step_logits: 6db78bbe85a4c758
    generated: 808 2775 288 536 314
    argmax: d142389835048666a4997c78fb9c281c7863701737b26b49025bbab2347b8786
    witness: 3e7ae70fb84af2120160ff3862db76ce7d373fea06c6ae37b9b54d0b038e5175
    p0: 1d7e84f3b8d655ca
    p1: 7ffb510b2691dcc2
    p2: daf1ead5d70c00e2
    p3: e128632f59043829
    p4: f44ab71006f8922b
  smollm2-135m/paragraph:
    input: 870a985dc0ecbbb6
    ids: 504 40061 282 260 33059 30324 260 24224 971 9053 28 8376 260 9191 1637 28 37528 260 47800 28 284 4150 260 1215 282 260 3947 281 253 1863 338 14938 1745 736
    embed: ff08f11fb5131f44
    ln1: 02b58accb7ad4791
    q_proj: d141f4abf4d5a123
    k_proj: 1e1712879e970030
    v_proj: 54aad0b04d691003
    q_rope: b040d95a974e6187
    k_rope: 2ece0f490a6f3235
    scores: 42fc65df0617cc17
    probs: 1e96a857e7f83dba
    attn_out: a582e8e3bbbfa6d9
    o_proj: b29dc29fdaac7990
    resid_attn: 1ce530a5c935f58d
    ln2: cf14348745bd6a6d
    gate_proj: 7b5e52f380bb224f
    up_proj: d46087075e8fc48d
    mlp_act: c51f0d58b90ff4c3
    down_proj: bdf0a78e4697289d
    resid_mlp: 580dc7c4f0c9e109
    final_norm: c4170eaa25669327
    logits: c2a9b86d560a96f6
    first_layer: embed=c47b11 ln1=a1e3cd q_proj=e60ee8 k_proj=b614a5 v_proj=6afb7b q_rope=efd143 k_rope=4ca388 scores=f7c7de probs=d320fa attn_out=b672cb o_proj=f94456 resid_attn=1e221a ln2=0234c0 gate_proj=950705 up_proj=339bf2 mlp_act=a6a5ba down_proj=f551d8 resid_mlp=25027f
    step_logits: b218355b61e6d3ff
    generated: 1012 30 198 198
    argmax: a20c3be9837f33bb6839dac5339d0074c0b571e2f00179787059ea93513df422
    witness: a76ac09b8ff535fd7e52616c12b68cc0a59a2b94e63aeadd1b10c8564bdd2c28
    p0: 1d7e84f3b8d655ca
    p1: 48b5766fb69ecf51
    p2: 2c530dc037fd7c34
    p3: ccfa5ecd95fe0e53
    p4: 1261a535235f09e7
    p5: f473c2708121af94
    p6: 399f03a998a998c0
    p7: 6d8992fb6a7e831c
    p8: d906070687e62a9c
    p9: 7048d18bd34937b7
    p10: a7a26b8778d82b22
    p11: b72b249b6ee86d3e
    p12: 78f6c1dae80b696f
    p13: fffb754f18c6d6b8
    p14: bf41d0d149e78553
    p15: c8b9f8bbaaeee1ab
    p16: 12b64248e5ac838e
    p17: 06800b79f7776599
    p18: 5770a00bb45a36f3
    p19: f763de835046564b
    p20: 1da6bd1fe3450e29
    p21: 120e6928376b4048
    p22: 17b3a23d25d59a1d
    p23: 752481dd9a588851
    p24: 6b9cd33daf354691
    p25: 2ebc1aadf8c49de3
    p26: ca8030f06faa5ce3
    p27: 9159fa65f4040117
    p28: 3e4514ed5bb9b8b6
    p29: d35dd360cb7a79bc
    p30: b53ada66720114e9
    p31: a28fc0409579b933
    p32: c3eccb32c81bcc95
    p33: 83df4f37ded7c3e6
    p34: d614dfb3fdd71a21
    p35: 17247a3f144cd8af
    p36: aae865dc6395edfa
  smollm2-135m/repetition:
    input: 3bf487bb10813656
    ids: 4607 787 787 787 787
    embed: 085f8d3806893adc
    ln1: c83b404e2601a4fa
    q_proj: 6ae4e0a386545f6c
    k_proj: d24913c8cd9f11e1
    v_proj: e7b64a8c5cb866a0
    q_rope: 41b519959a1fbfc5
    k_rope: e65d23533a9979bc
    scores: 5727d15cec12d68e
    probs: 0e3808b7c671988c
    attn_out: 539c9b1bc31e448c
    o_proj: a61c82e3b8c1221b
    resid_attn: ef3961c1a8e63645
    ln2: 07d622329855ea39
    gate_proj: 31ae29076265d005
    up_proj: ab993579ced7ec5a
    mlp_act: 188f4002467a91b4
    down_proj: 3ef0986a3407c04b
    resid_mlp: ef30cb89fa64a001
    final_norm: 64698fb5f6d83220
    logits: a6aac21bba5bfc77
    first_layer: embed=a29ca2 ln1=88e885 q_proj=0dab72 k_proj=f73c2d v_proj=31ecde q_rope=803e04 k_rope=172f45 scores=af8810 probs=e3b1bd attn_out=c86729 o_proj=34f1f5 resid_attn=d00001 ln2=a20162 gate_proj=bd8337 up_proj=33e296 mlp_act=d7dc72 down_proj=49befb resid_mlp=f49c33
    step_logits: 8ecfec1927ebf333
    generated: 787 787 787 787 787
    argmax: c089b9d51a1c1ed6b7951a73ccc23750b22600e43f803d2724e7a1de589a667b
    witness: 0a9b08a3037181a6ca1b79e572cb86297fb96c823ba7d57a5c576eaf10567e69
    p0: 7bf60e0ed64dcd19
    p1: a07df6ca42272edd
    p2: 36682f5a61e06371
    p3: 0197366b7ec84a25
    p4: 607abaa23ed6d54d
    p5: e2f51e1ac7838d84
    p6: 32a09a045167a8d3
    p7: 70920e3bb49d93d1
    p8: a7d5d7d6b84abee0
  smollm2-135m/sampled:
    input: f8ba8097b8236a5c
    ids: 6403 1980 253 655
    embed: 86ad7d7942fe5f4d
    ln1: d35092b84eb69790
    q_proj: 32a833f1c79fe308
    k_proj: d53babd4cd1841b6
    v_proj: d43f1e2d929bcb1e
    q_rope: 2ff393372d6cf3c9
    k_rope: afb20be7fd978259
    scores: 914e1189e7ec49cb
    probs: c5de87fd071ad05d
    attn_out: 2d5a5dc8b1fd7d8c
    o_proj: d071a6d33e4573a0
    resid_attn: 6505a566ac8d443d
    ln2: 9c95070eacabf3b5
    gate_proj: 92e81d3b083f69a8
    up_proj: 668527a052458355
    mlp_act: f58c763d7d686e09
    down_proj: ce8002e1df2266e2
    resid_mlp: 94f347c1853f5329
    final_norm: 2439af34b4c222df
    logits: f4890f69aeb529c9
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: 97b2535f9adceb6f
    generated: 281 253 19533 2654 3150 28 665 436
    argmax: 246ebbc6cffd7c3e62a1d21580dd412b00b5d52be8a4c29ca557b94972b55e99
    witness: de5158abe7f67b74f6ce84c5b730e02dc34c379b83861da148de9138edd01db8
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 2ee003612219c01f
    p5: 3cc325afbe66ffe9
    p6: f3cd4575b08ad862
    p7: de590c4969aea543
    p8: 1b50ef11f8d47ac8
    p9: 2ade0805b6ea8932
    p10: 094d08e4a35935f2
  smollm2-135m/white-space:
    input: 9a2bb43b983c09de
    ids: 14436 256
    embed: 109afcb00c53a271
    ln1: c86f52a7bda20b08
    q_proj: b5a0fd40ba737474
    k_proj: 842ca26f275c18cb
    v_proj: d4bda7e4fd37d4d8
    q_rope: 27f8074b6f7d557d
    k_rope: caa3bfd406a857cc
    scores: 9e82b3685c934347
    probs: 9d7a04b3ee9eddea
    attn_out: c13550e03dabeb08
    o_proj: 204f279389e55df2
    resid_attn: 0388cc343a2a8ae6
    ln2: 0c19706f16f9153c
    gate_proj: 6b2cd9ef7a939c2c
    up_proj: e208e703c4473131
    mlp_act: c2bb6dafed2f2699
    down_proj: f6b53050bbb2cab6
    resid_mlp: 7c677f4afb310913
    final_norm: 76534e149f46a2ae
    logits: a30f189e95d10066
    first_layer: embed=228f47 ln1=f056f4 q_proj=72d524 k_proj=9e7368 v_proj=01058a q_rope=939db4 k_rope=9f4c75 scores=a8d10d probs=9a9a09 attn_out=39180f o_proj=43e6ea resid_attn=11549a ln2=f2bd53 gate_proj=7302b5 up_proj=77b2bd mlp_act=595393 down_proj=dc4511 resid_mlp=648362
    step_logits: a5dc5b3e68c0c0b5
    generated: 13241 216 34 30 216
    argmax: f5672f95556966d891f94a65239d14a2984eca670a6b99486353bd648587a5ac
    witness: 8ff4a8ea76453421e57a8bc19a1376a088832f83ffbdfeb9ad81714a5184dedf
    p0: 1d6e014738482f44
    p1: 05add8629ee341df
    p2: ec0ee68e3364ed84
    p3: 0b580521d19eda84
    p4: c583c4cc41d4dce3
    p5: 7cc89d18e97135b5
  smollm2-360m/published:
    input: 1434d83cbbade454
    ids: 6403 1980 253 655
    embed: b07e1b43ad236c12
    ln1: 5f4b518740952c97
    q_proj: 974a614d59a22885
    k_proj: a09b742fbd556d23
    v_proj: 6d83e9e73e7cd715
    q_rope: d7d5d26c27499b47
    k_rope: 01f2deb1aa0c095f
    scores: 603fb3e46995678c
    probs: e32808593f93e4cb
    attn_out: 9aad74815cd153a4
    o_proj: de9eae2aa4707782
    resid_attn: 0c5d3291ef7e68c5
    ln2: 4085e7454fb33b84
    gate_proj: 619404011421195e
    up_proj: 360b1b2541812ef4
    mlp_act: 00e3256100d9c8ca
    down_proj: d3b6afc502da519f
    resid_mlp: 4e8dc3d47cbaf87d
    final_norm: 72967593005aa2c0
    logits: 0bc5d4c249d81c2d
    first_layer: embed=0a6b47 ln1=fb6c9d q_proj=ab9161 k_proj=9c5bae v_proj=1a99e7 q_rope=3e44e6 k_rope=f45e7e scores=6447ee probs=44795a attn_out=c04d7f o_proj=a4ed31 resid_attn=39f90a ln2=13f264 gate_proj=faba47 up_proj=a637c0 mlp_act=d56381 down_proj=da8e8c resid_mlp=1a60fe
    step_logits: 640baf6a14933685
    generated: 28 281 253 1666 1869 2025 28 665 436 253 9077 1379 1217 260 476 61
    argmax: 90681903ebafdc4f8d8141be882e19b95b7a2c0f0761f16fa213df196db794a8
    witness: 3d159b94fd7a241fcc380bb6bc158cf03a6b4c13c03f46325c8a91d75c477dad
    p0: 8a9d3a8e842cff9c
    p1: 319fcd918b3d9a34
    p2: 28d416d2db8f9101
    p3: c8180c4463447057
    p4: bc3a9fe43b57d4a9
    p5: a9304d94ccadbd44
    p6: 9056fe8bf895db06
    p7: d03581173592305b
    p8: 0d8cadeff883bbd7
    p9: a8d50103f47c5ad2
    p10: 57cac6de67749e9a
    p11: 4080133af6db3aa2
    p12: 8c34e2450bf89b4e
    p13: ad5f351ede8b0f77
    p14: 2c099b35627e91c1
    p15: 31e586a03447a72f
    p16: e8a967d25b1d4b08
    p17: 45b1b82a1b03c4fe
    p18: 8fec4e0a8c15c898
  smollm2-q4_k_m/prose:
    input: 5c14aac28e51178a
    ids: 6403 1980 253 655
    embed: f9af3602e3341449
    ln1: 7f0e453b9dd83bde
    q_proj: 9a6c4534fab30141
    k_proj: a02754f1f8592bf3
    v_proj: d2fbb3400880bbad
    q_rope: 34d94113823a39c1
    k_rope: 06484aab727b1be1
    scores: f3dbaa35c5959eb6
    probs: d884aabbce8d1825
    attn_out: a27c8b2afe58365a
    o_proj: ecdef7e3d0db2ae5
    resid_attn: 35766b42383b5703
    ln2: 97190ed881496eb7
    gate_proj: d5cbe6131cf5ead0
    up_proj: d85711e88e4ce252
    mlp_act: 7cd9be0632c1fe62
    down_proj: 373964c2854760f5
    resid_mlp: 3bc7d1642d1ddb26
    final_norm: 0aec501ec346535f
    logits: c55ad67a38edf237
    first_layer: embed=398ae4 ln1=7b3f27 q_proj=bc261c k_proj=fd9937 v_proj=78bfbd q_rope=995d78 k_rope=2ee5cc scores=8b9170 probs=72fb43 attn_out=85eef5 o_proj=8953fa resid_attn=88555f ln2=4558ed gate_proj=aa58d4 up_proj=d6d2fb mlp_act=86400b down_proj=8b11ee resid_mlp=855c84
    step_logits: 4686ebf9616f3924
    generated: 28 253 1805 8180 3365 14176 3658 253
    argmax: c78d68e996a94711459c03a95fc8cfbcde72dc94e917a4160598c3244d09e77b
    witness: 10ad4fcfae330708d4abc241ed50d47461c54ee60697e65403caaf84ea703fb7
    p0: b5faf441d21a247e
    p1: 43959de77a84e9ce
    p2: 243afa950f636ac4
    p3: e2442dc2f80c88de
    p4: d797dbdc34ddf292
    p5: 2aa98f7d76d28144
    p6: ab83f38595b0b4d6
    p7: b550c0a5078e517d
    p8: cfcc2b960ab0bd34
    p9: 816661994371bef2
    p10: 58311091b5c01627
  smollm2-q8_0/prose:
    input: 0244db45c75a34c7
    ids: 6403 1980 253 655
    embed: b0597a753da0c9ae
    ln1: d09d8b134f37a325
    q_proj: 7eeab9c33af6d2e2
    k_proj: 69cf56e4e090a378
    v_proj: 8a6113ceaa6f0d29
    q_rope: 9756b586307e2893
    k_rope: 2a493baa3ab29d88
    scores: 1fc64744783764a1
    probs: fdea9f1bbaa030ce
    attn_out: 3d77b64df018e0d1
    o_proj: d09ba8b2cfb9e04c
    resid_attn: 21dc0a5a8bdb42d2
    ln2: 3d589c9ed8613cb3
    gate_proj: 5b5a7f52be1ee585
    up_proj: c590f2b1afc648ef
    mlp_act: 58f9bb0562cdc7a6
    down_proj: 7df3cf1fd1e8f9e1
    resid_mlp: d292779d39c676c3
    final_norm: 7ccfe56aee7e8dc8
    logits: c10a466ab6d86afe
    first_layer: embed=398ae4 ln1=7b3f27 q_proj=e8cc70 k_proj=5d1351 v_proj=78bfbd q_rope=bca0db k_rope=dff1b3 scores=c52f88 probs=c3dcc8 attn_out=a88b4d o_proj=63be21 resid_attn=13d06c ln2=a63e60 gate_proj=dba0e4 up_proj=ace438 mlp_act=4bbd13 down_proj=7a3f24 resid_mlp=ad70f5
    step_logits: 102645612ee4d983
    generated: 28 339 436 253 1805 555 28 253
    argmax: de16c99dc60dd176eab6a32fd97a845c7223daaf8ec0503b4fce0a59d7e8dcaf
    witness: ac657974e4dda2caf9918904356914ec294c637c3206d62a2f7dcd064321abb9
    p0: ff5566c627087061
    p1: d8b84835dceb568a
    p2: edbde461d2436297
    p3: dd03ddf5aaf37919
    p4: c12a524625a7baf3
    p5: 62a78da6a3a20da6
    p6: 793f898c84714cf0
    p7: 2d4910d7faa0e573
    p8: 243a69322fbaee22
    p9: 53b95bf8388fd6c6
    p10: fef1a87a811dadfc
  stress/chunk/token-33:
    input: feb2cfd50b228d0c
    step_logits: 7c6f76eada5c9b7f
  stress/chunk/token-65:
    input: 368a2c4ef8dbcd27
    step_logits: 27fbb275ce891cbf
  stress/chunk/token-9:
    input: d8013cb9906e8a23
    step_logits: 30b111c419b63c58
  stress/heads/past-32:
    input: c625408e9f893be1
    step_logits: 907644a5bc05c4fe
  stress/heads/size-256:
    input: 8c9c585ca5560613
    step_logits: 1ba00b56f6dfab76
  stress/ids/past-65535:
    input: c80b2efd8572c311
    step_logits: 847d3ee5f4e1d95e
  stress/magnitude/default-eps:
    input: abd1a0cc5f16bd5f
    step_logits: 5d0fd3a22258b21b
  stress/magnitude/large-activations:
    input: 2e5b63fcf704da49
    step_logits: 89251e9cf84a931a
  stress/magnitude/large-gates:
    input: 46de360cd09485d5
    step_logits: 2533b7ffcdc7af42
  stress/magnitude/large-scores:
    input: 3b8b729cf9802516
    step_logits: ad5e9cab19af22be
  stress/magnitude/past-f16:
    input: 170e5383a05100b6
    step_logits: 2e7ef583536b255a
  stress/magnitude/small-activations:
    input: 829cd6177d8748c9
    step_logits: c898bda3390b00d8
  stress/magnitude/small-queries:
    input: 6e47be5a79c6d018
    step_logits: 6919e4f9e14702d2
  stress/positions/past-1024:
    input: f7af9ee699ff052b
    step_logits: f3599e0e9f970282
  stress/positions/past-128:
    input: 105dc4dca9a6c011
    step_logits: 4721be4f9c253c91
  stress/positions/past-256:
    input: 9e03a152de93535a
    step_logits: 98eafc19ba571ec5
  stress/positions/past-4096:
    input: 444ecc2f57e54422
    step_logits: 75f031e4548c41e2
  stress/positions/past-512:
    input: 6f71d7d1334f3c5b
    step_logits: b45e284bacba9295
  stress/positions/step-at-1024:
    input: a20ae2bb5d23f7bf
    step_logits: 3e9ba796730e76b1
  stress/rope/llama3-factor:
    input: 5ef3baef7c01a1e2
    step_logits: d4b222953412dd44
  stress/rope/nested-theta:
    input: 3aca39ae90d6ac46
    step_logits: f2d6e89c433365d7
  stress/rope/theta:
    input: c58b29af82ae9683
    step_logits: c012fc6f4ed769bd
  stress/rope/wide-head:
    input: b229d3b75c41ae9e
    step_logits: 4f4dd720e59f6893
  stress/state/after-longer-request:
    input: 97459bee1ce847ca
    step_logits: 9eb834c2b4f228b0 b9a94d2b3d97afc7
  stress/state/after-same-shape:
    input: 228aa8d1c6b27aba
    step_logits: f35023b98b9887ba ec63ecdcd64bed36
  stress/state/chunk-across-blocks:
    input: 7c98ee0517d9eb11
    step_logits: 9a4a1075b34b7fce
  stress/state/chunk-after-cache:
    input: 13f75ae90b2f1ce4
    step_logits: e52d771a532766eb
  tiny/biases/five-tokens:
    input: b497e0699f6f4522
    ids: 46 55 67 44 54
    embed: 4c5ea73853d4cfb3
    ln1: 9b1b1e3dbaadb55f
    q_proj: 5430c705a1e71a61
    k_proj: 900c4140a994c6ca
    v_proj: f617f3f4449309d9
    q_rope: 94ae026047d61722
    k_rope: 28cc5f7000e4bc7f
    scores: 4ccf57b1a546ddba
    probs: c71076ce3ac064a4
    attn_out: 3ca3c7c97b6ee147
    o_proj: 6c4bbc9ca05b1c40
    resid_attn: 5138a0896d7a18f7
    ln2: 90e306b0be4070a4
    gate_proj: 972016e62421c7b0
    up_proj: 5337a1541085c777
    mlp_act: cba5083b265e69e0
    down_proj: 73eadbfd5dcab8d4
    resid_mlp: 5188dee7cae40002
    final_norm: 655392dada67460d
    logits: 7ad005724b3cb875
    first_layer: embed=bfa283 ln1=64e25b q_proj=68625b k_proj=854944 v_proj=2bcc29 q_rope=a5cc84 k_rope=644085 scores=814c28 probs=ce2f1b attn_out=5db160 o_proj=2133b1 resid_attn=ff8bef ln2=0e73f2 gate_proj=08e3bc up_proj=3f21cb mlp_act=fea7b5 down_proj=9c3ebb resid_mlp=7c95bd
    step_logits: 53e0830ded9930bf
    generated: 55 18 22 31 16 16
    argmax: 900424ae65111779bdf46b35c09d16932d6705af529b6410facdb264be03e9d1
    witness: 0d3bd397b8410a097cb18d6208868d70cde08641fe3aeb4da00f29162763949a
    p0: 949fb4017dec9741
    p1: 2b2e67a2affe798b
    p2: a39f6c66e69daa8c
    p3: 35a8b300fcda91ee
    p4: ff664d9b30bebef1
    p5: 74edf694ab0a0184
    p6: 6e87024c92da1a55
    p7: e05d891862459abe
    p8: b7d3af59b7bee97a
    p9: dfda16a19531d0c8
  tiny/biases/one-token:
    input: b59285c32b3d0e59
    ids: '31'
    embed: 7a00230f3d36fa0c
    ln1: a5332133a87c9097
    q_proj: a46300e01677e719
    k_proj: 65d16bbc64579577
    v_proj: 0e63374da94dc14d
    q_rope: 365e153dea8d20a5
    k_rope: 1770c8696b141533
    scores: a9d8ebce52b2e4f1
    probs: 8f8572b0274c20e3
    attn_out: 9f4e2d4ad1325675
    o_proj: a5df8f1aae0276a2
    resid_attn: 801659e899a1efc4
    ln2: dc19545529294e33
    gate_proj: d9c8d828c0b33242
    up_proj: 81b08d32ca3df52c
    mlp_act: e300283232d6ef10
    down_proj: 3e91b1b73bffa8e9
    resid_mlp: 507bdb4e02480d3a
    final_norm: 4002f546c3e9680a
    logits: 4686723639937c17
    first_layer: embed=919874 ln1=feb50f q_proj=f048ee k_proj=e82978 v_proj=e4a658 q_rope=f048ee k_rope=e82978 scores=96d4cb probs=ea83d1 attn_out=cba9ea o_proj=19e7d2 resid_attn=4a05ee ln2=289f57 gate_proj=c94ab3 up_proj=6b9d8f mlp_act=c81a87 down_proj=b9cf42 resid_mlp=c80928
    step_logits: 4686723639937c17
    generated: 51 76 76 79 45 88
    argmax: 3755bec31ab32c03f814773155a09b738fb36a13601c34578b75a7ab43b186a3
    witness: 0d406e14d9a3820d13564efb035b829ff63a266141684f5a248dfa526bc652ab
    p0: b6464aadb4642352
    p1: d8648793699852d5
    p2: 2ab2e7835697e5a3
    p3: 346a67a0876691cd
    p4: 7f0f4a317abc7a73
    p5: 35bc299ade44f578
  tiny/biases/past-a-batch:
    input: a12d9d27642f87b7
    ids: 66 60 44 6 34 79 57 84 50 30 30 31 6 61 0 42 13 3 37 84 34 63 37 66 15 44 42 22 55 79 87 19 17 29 40
    embed: c5e607a68ef78388
    ln1: 4358c45f200b1a94
    q_proj: 39b000e05f08811b
    k_proj: 7c4f038bdaeb342e
    v_proj: e1ab88e7837cada9
    q_rope: 37a33c34c50b07b4
    k_rope: 99e193cec8b2662d
    scores: e0bb615be28dc7ef
    probs: 89f38f619a801ceb
    attn_out: 166fdbff1e93af72
    o_proj: 922c75c599e948d2
    resid_attn: ca24b8db3fa1f03e
    ln2: 5e5510becc9b468c
    gate_proj: 202256ebd890b61d
    up_proj: 5ba745fc97c42a1d
    mlp_act: c2e8054395e11854
    down_proj: 6d80be038cc3bbf8
    resid_mlp: de934252daa10baa
    final_norm: b60efa84f17324aa
    logits: 510e0f3d11f2bc24
    first_layer: embed=79540b ln1=43eb17 q_proj=c3aa58 k_proj=47b558 v_proj=ec2d39 q_rope=9cceda k_rope=f8efb3 scores=8896a3 probs=fa724e attn_out=2e0ff2 o_proj=634005 resid_attn=fc13f8 ln2=9ada19 gate_proj=5ae930 up_proj=c6d282 mlp_act=6e91e5 down_proj=e12fc5 resid_mlp=8ce13a
    step_logits: c054efb4876f8d29
    generated: 8 11 48 38 40 40
    argmax: a158c9badc5c86988aa8cde9761b096a3f175327df108b5276cc75d6165e1692
    witness: 196d7eb92147b2a4e6e404e8bb07fd78d352aedc7774f05fff71b99d38cafaf3
    p0: 380e2db58dfe1592
    p1: 04ede01d04d88723
    p2: dafb08f2611cf6c5
    p3: f0b5a992a9ec9c22
    p4: 6b78d741e04fbb83
    p5: ef125b9c8891c2b4
    p6: 85f4ed990360241a
    p7: 0c5cf43009916acc
    p8: e8750e7f7f9b6259
    p9: 41c2fef70b6c0dd3
    p10: 8c2c49ca10f59c64
    p11: fc0cbc08ee062fcb
    p12: 6e4ef47c1b45fbd1
    p13: 73141a76121251dc
    p14: c71b27ecc92b6e46
    p15: dafe3367db7cb10b
    p16: 5d8b803bf71656b4
    p17: 204a9fab8b302e3a
    p18: 7f1dfea71530ef48
    p19: 3ac472c581b01b60
    p20: 064ecc2e80ac85a4
    p21: 4c027244d3711014
    p22: 432d6b4c7355444e
    p23: 7ebe22331e4ec26c
    p24: cb9f1950a16d7b9a
    p25: e929db967a7158f8
    p26: 2223590f3998fa31
    p27: 0a84c39adf082aaa
    p28: 723e90bcdfffed5b
    p29: 5ed56837ad275928
    p30: 62626257ab9d79cc
    p31: 6f3d53f73e798672
    p32: c9fe6796ac6c7255
    p33: 3ff2b048e104285f
    p34: f0eee9496a79dfd8
    p35: 8427ed28641e7531
    p36: 475555b78069df5d
    p37: bf55a4d2659de9ba
    p38: 76aad5b452d47b03
    p39: 7ca45c82e8300814
  tiny/deep/five-tokens:
    input: a30e27c327ef9bf3
    ids: 43 6 23 31 33
    embed: 7ee508cc6f4c1efd
    ln1: f88f201f2bf1bc96
    q_proj: 36738f033c2f3457
    k_proj: a4871e82525e6dd2
    v_proj: 8db0f248b1c6a8e2
    q_rope: f5547f6e6e06fdae
    k_rope: 818a3962d10a4c1d
    scores: 35d8c7a86b47a65a
    probs: 9f6fc73ff669d0a2
    attn_out: 3b88092d8ea1382b
    o_proj: 620c2b30efc41b8c
    resid_attn: fac99773561becea
    ln2: 4ffb383232cbc659
    gate_proj: 72cd482e3bbf6ff0
    up_proj: 13e402fa013f7c37
    mlp_act: 1e6f76c2b9cf60e7
    down_proj: 42c295fb6a09dec3
    resid_mlp: e32d53fa4b1c5b8e
    final_norm: 7aa4e742253098e6
    logits: 25066ff6de6edd92
    first_layer: embed=5c7548 ln1=346ceb q_proj=627250 k_proj=38d159 v_proj=a12cdf q_rope=4a49bf k_rope=0c17a8 scores=dfdb5e probs=7c3894 attn_out=0ab00d o_proj=6dd97f resid_attn=6aa495 ln2=90bf30 gate_proj=cb639f up_proj=99665b mlp_act=cb587b down_proj=f1ac6c resid_mlp=c0d8ad
    step_logits: 09f7a4c868bf77d6
    generated: 17 41 33 33 33 4
    argmax: 5f0b02268bb674af2974b8c23e62557d0007d720ae0154a7f78ec962b7b7168c
    witness: 5322c44aea7065e74d24b842e7a44027d3342a4ba9ea86f7b84d45e2cc7c471c
    p0: 4bf6ed780f3a4dc8
    p1: 1c0abdf93a03b3ae
    p2: 2200a6cc610ffddd
    p3: dfcbe5f8c77e2933
    p4: ade86bd746f2b446
    p5: 93ce5c40bdfaeb55
    p6: bb7bc2aed7211c2a
    p7: a53093975c5e8d90
    p8: 08326887d37e6def
    p9: 337ec2dd1faf9e28
  tiny/deep/one-token:
    input: e4ff6ca639e9cb93
    ids: '34'
    embed: f940a0fa34014a8d
    ln1: 414132a9f7659ecf
    q_proj: 5b125f60b45fb9af
    k_proj: 66ae92a67c71d323
    v_proj: f1f2a660b4696d85
    q_rope: f2a9dacf6adcc87c
    k_rope: b3219e33eeab05bd
    scores: 2d0d290f642254ac
    probs: 94833a8b9c7a159f
    attn_out: 36ca6034bfe363f4
    o_proj: cd94aecdb32035d6
    resid_attn: 783f764ea281cbf8
    ln2: 17888853a4b50aac
    gate_proj: b9495feae030d47e
    up_proj: 6f53716f1f463cdb
    mlp_act: 61870a32bde83668
    down_proj: 4c272763f4619970
    resid_mlp: a9fe8c57edbe9637
    final_norm: 381095229adb5f71
    logits: 1a4d253324b76360
    first_layer: embed=98dcf9 ln1=b872ed q_proj=c371a2 k_proj=77797e v_proj=07be34 q_rope=c371a2 k_rope=77797e scores=94ec24 probs=74c742 attn_out=798bde o_proj=1cac3f resid_attn=48278c ln2=0342ff gate_proj=22cd90 up_proj=2a9280 mlp_act=1105b9 down_proj=11e042 resid_mlp=4f892d
    step_logits: 1a4d253324b76360
    generated: 19 42 33 46 45 45
    argmax: 28a77e1dec84b514ef57b21183a39007e1accb36325cd91d1aff28fbfda3cd09
    witness: ec709662335153e21f487b08c950d5ba99440ab6748b26e3b88daf7b576302fa
    p0: 1f497b426fc9a323
    p1: 0750f9055bec1fce
    p2: e79a558cca54ccc8
    p3: f8fbf0b0e34fae11
    p4: e310a21ba1091c7e
    p5: 5ab5db9fef027adc
  tiny/deep/past-a-batch:
    input: 634da1a9eec9cf7b
    ids: 22 39 13 12 42 29 32 42 11 33 46 23 26 0 22 40 14 42 27 33 13 29 19 1 20 35 19 24 18 7 33 27 11 0 41
    embed: 8a09ae6fc2a32756
    ln1: fd9581303db8b4c6
    q_proj: 74b6aab6c40964cf
    k_proj: 25f237db3d9685a5
    v_proj: 317c9da506b2bb0f
    q_rope: 60bdf5e605d49f91
    k_rope: 2de47a352f66c22a
    scores: 1e8178e3a5386e8e
    probs: f9c3547a17b06103
    attn_out: c967f43400e4d4e2
    o_proj: 73a9b16cd01dd477
    resid_attn: eb58cab75160e7eb
    ln2: c8cb9b67fac7d1ff
    gate_proj: 44337406c4963878
    up_proj: 22b0e44f6f385c4c
    mlp_act: ffe84dbaffbb8952
    down_proj: 0e466e977f8f29d5
    resid_mlp: 81fbdb284e1bdca1
    final_norm: 9c1f5010cc974bd2
    logits: a24365411d6b8a40
    first_layer: embed=5f3287 ln1=301cfe q_proj=7e838f k_proj=db3bfe v_proj=7eff72 q_rope=87e8cb k_rope=fb3501 scores=f96c1d probs=0a7f19 attn_out=323c14 o_proj=c63e13 resid_attn=7fd44c ln2=30de80 gate_proj=0c6649 up_proj=b48a3f mlp_act=bc5e62 down_proj=3b06ae resid_mlp=b58d32
    step_logits: ac6e7042792c68f5
    generated: 33 41 10 35 34 46
    argmax: b37f9c927573cd4af8e44a8e906236be0e191167cf13c8ae110e402b9ce78d39
    witness: 990cb4f32f704279d0ff8cb9d339357ae8000c73ccc2b0835616d846af0eda91
    p0: 45df39938d79162e
    p1: 2c189d2efc5e3d2c
    p2: 8c3efceab6e0a0f7
    p3: 52750800b158e1a1
    p4: e3b9a08355ca60ad
    p5: 74d2a2ed506c4e14
    p6: b0ad930d678135e3
    p7: 55fc008d10ffe5d2
    p8: 553ba1caaaa69aba
    p9: 763143aeb70e1e82
    p10: 226e28096c41c376
    p11: fef0cabbbe2c8264
    p12: fbcd7b46bed1e527
    p13: d3a8d5f0fe15d679
    p14: 7c417bb8adf0da02
    p15: abfc4b08e4ee3d0b
    p16: eceab9dda342a24d
    p17: 29986fe26c2d53d2
    p18: 3505ede1668c0d0f
    p19: 4b57bb99cbd69e9c
    p20: f714f405fbbc7c98
    p21: 6b981743b65fd6c5
    p22: d018ed878bd12cc5
    p23: afb23df6a3d1120b
    p24: 00ba7e9f44ba7384
    p25: 065101bbd78f4f6d
    p26: 262a630debde3201
    p27: 08e44356a72653f4
    p28: cde9bc66d18ea787
    p29: bb704edf38a2ed81
    p30: 7ccd1dd4aca242fa
    p31: 7e524f99e20910ad
    p32: 472d9d95aea468ca
    p33: 415c1ca0eee37aff
    p34: bea8488ae921b9ef
    p35: e1ed9abe0a055551
    p36: dac9361f38d584f2
    p37: 3a9e099d9f7b78c1
    p38: afe02f52aa0b5ff4
    p39: 04530f72e338e46d
  tiny/defaults:
    input: 909e588d06ad8399
    ids: 30 19 3 37 16 5
    embed: 729d3ffb77265342
    ln1: 3216d75617fbfcab
    q_proj: f80a532d8ef796ef
    k_proj: 0a324d9e6ae055ad
    v_proj: 13e9df874d37b81b
    q_rope: bfbca287110ef1f1
    k_rope: b6a6e0f13b56bce1
    scores: a52ffdb96a501f03
    probs: 5ae1c7c65aeb729e
    attn_out: e058306ec4c697c0
    o_proj: 39c1c6b6d4c40cc2
    resid_attn: bf410e2c8eaeeff4
    ln2: 7577377cd861f972
    gate_proj: 19b0790968c1a6c4
    up_proj: 0cec7e405d85b857
    mlp_act: a985cc4681da01af
    down_proj: 3b562d82167ddc33
    resid_mlp: ff7db9ccc42ef3c6
    final_norm: 2f3458e80fd70ee9
    logits: 4bc5a6127c026f6d
    first_layer: embed=aa028f ln1=212905 q_proj=83bad8 k_proj=2c1490 v_proj=18b199 q_rope=043353 k_rope=c57049 scores=b18380 probs=90d947 attn_out=490bec o_proj=3a45cd resid_attn=7a66f1 ln2=1c6f14 gate_proj=1da859 up_proj=f7b6e4 mlp_act=5c5944 down_proj=d3ecee resid_mlp=a8617c
    step_logits: e0da991141f877c7
    generated: 27 30 32 13
    argmax: 709e54342a2c7889dd3338bb4f43e0e062d9114fccadb08af5b5540cae1a6bfd
    witness: 681598f0fba19c630b0d34d3874e3a8bfa38ee2394a62ba9002b33eb64108794
    p0: b2a85f9bc5fb5c25
    p1: a41bc7c7124a12d1
    p2: 2feafc8b03f2cd6b
    p3: b3c010fd07ad6988
    p4: 2452a8a9e185f661
    p5: 5c1f49b75bb9a835
    p6: 09f1b90743edd3dd
    p7: d42e80c62b0cd182
    p8: 16bfd16d403de433
  tiny/end-of-text:
    input: 9b472ca6a31bd2a7
    ids: 16 5
    embed: a25f2c2660e55082
    ln1: fa82f0ee3e5bab63
    q_proj: 79e9b95bf129c5be
    k_proj: daa64e33e5debd40
    v_proj: 5cf2a4b12ce31a72
    q_rope: 3b37f6ce72bfc2f0
    k_rope: 953b4880f3db7012
    scores: 9c132570c03d556d
    probs: e66b020e4e047522
    attn_out: 036dc920c66b1a5b
    o_proj: 9cca97df6a53ccf4
    resid_attn: 59b091db4e0eabcb
    ln2: 87c826efd5a062a6
    gate_proj: c974e6508f60a2cb
    up_proj: 7b77bd14d499da45
    mlp_act: 3de6badc88fa6924
    down_proj: 725da8c844b82642
    resid_mlp: c1ff0a42598865cb
    final_norm: 07963963d77c6bb2
    logits: f26a1c5a9ef52791
    first_layer: embed=30f944 ln1=ba5907 q_proj=4fedd2 k_proj=bf5568 v_proj=2ceed7 q_rope=4ec29a k_rope=97b966 scores=52bb20 probs=5c52dd attn_out=ba9900 o_proj=daa9c4 resid_attn=09712d ln2=82bd3b gate_proj=25e0d4 up_proj=2bbc6a mlp_act=5c1dd3 down_proj=8550d2 resid_mlp=8125a7
    step_logits: fac21ba51e7ee666
    generated: 0 0 0 0 0
    argmax: 225ac80876d165d04ab3a3bed4cf55d269c5a485ec47f39deffe11af4fd01466
    witness: 52fed6b2fc496a2731d2f77b2cc8eb3e4b2ced8fe3c9d6997061bd5005b154ba
    p0: 30fd746973e68317
    p1: a6850e1e048ed724
    p2: 815debc80b561a77
    p3: 0f4f5787a5ad243c
    p4: 48bda2cbcf420f8f
    p5: 87c4b91a1348c132
  tiny/flush-inside:
    input: 43557a545b313626
    ids: 28 17 3 18 33 23
    embed: a47fe5f260242b4c
    ln1: 2d0f0b6ffd14c58d
    q_proj: b588fe2650d2a5e2
    k_proj: bf27c9d99ce4363a
    v_proj: 1ff1a46dc5c5ae04
    q_rope: b5e57d9cf13f49fb
    k_rope: 89ede265282e0da3
    scores: 6f6ca13aec639f26
    probs: c6121415b27aa307
    attn_out: 016b6cc4418d46f3
    o_proj: 25b8de3d3f78cd1b
    resid_attn: bdaef0a721c69969
    ln2: 5eb4f97b1f7ac0a1
    gate_proj: d535322f401cb6fa
    up_proj: 870bfb5fdc45eefc
    mlp_act: d446db3f0a9acbbf
    down_proj: 4846276f3608473a
    resid_mlp: 8930f7e465529f1d
    final_norm: 46d5484e602dd5a1
    logits: 5c579415710c0932
    first_layer: embed=5c3371 ln1=fdfa53 q_proj=a13504 k_proj=5f3daf v_proj=1031bc q_rope=e2cfb0 k_rope=1fa7e5 scores=da70d4 probs=2b5339 attn_out=c3972e o_proj=cdeb20 resid_attn=a01a25 ln2=af4e8f gate_proj=493124 up_proj=383d10 mlp_act=6bf49b down_proj=d01be9 resid_mlp=5af51d
    step_logits: 49c0b82aced29b71
    generated: 2 2 2 3 3 3 3 2
    argmax: f35edcbf0729b54b8175857ae707875155a850c1fc2ed2f9048a2146f946289e
    witness: 6b0a682947fa761f675380adf192941f9fe0b6ad6299d1861a06fbce9fca62d9
    p0: 10c3beada2c36ef4
    p1: 832c2cddc2e2cb2b
    p2: eff41f7a9daf0e6f
    p3: 4be7838fd48e2e56
    p4: fbf2329ae3ec9a94
    p5: 33de64527805c7af
    p6: 446cf03dc450ac45
    p7: 6878b3cb3ba7c86f
    p8: 52bb0c27967b9ac3
    p9: 9e0521933dc963e7
    p10: 2385d090e3eaf005
    p11: 62b1e57484cd6be2
    p12: 331761fa9e42b318
  tiny/flush-operands:
    input: c72efbf4b3232356
    ids: 19 10 35 12 53 71
    embed: acf04ac9671e565c
    ln1: 6ef9d23956786c85
    q_proj: 9b9456b2e638b2fd
    k_proj: 503b1328f6771dce
    v_proj: 5c93913d6e7634ab
    q_rope: b4d98aa62970d4c6
    k_rope: cf18fb21adadbff2
    scores: f1b39694e3404566
    probs: e18a1cbc7de2a82b
    attn_out: 863d39c219c912cb
    o_proj: 0cf31b181e412b40
    resid_attn: 8d70bd650fb9c842
    ln2: 8339be126764da70
    gate_proj: fc214d2234a962ab
    up_proj: df2c40ffdadafe40
    mlp_act: 084e9643e6986b6a
    down_proj: c598bf0cc0c7413f
    resid_mlp: 2c01a52af5ffaf0d
    final_norm: c294a374588e0596
    logits: d467514458f0a726
    first_layer: embed=136eaa ln1=95e15f q_proj=55d47b k_proj=2f3e3f v_proj=05bd09 q_rope=e7928e k_rope=fb1f3f scores=8d33c6 probs=ab79e1 attn_out=3f2ca6 o_proj=844f58 resid_attn=ba6eb1 ln2=8087cf gate_proj=6ad5a6 up_proj=79b9a0 mlp_act=e4f32e down_proj=b7eddc resid_mlp=c891f8
    step_logits: bfdf42d90dcef318
    generated: 67 68 63 41 68 17 4 17
    argmax: a7f442a74ae1654fc0ecb3d08f7710ec273fb2df92cefeb541dc4da65655e93a
    witness: 28b66865e2da9c112e773ff4e96ce912a72cfc8a347c0251c29720fd0586ab96
    p0: 3b7061d655402b80
    p1: 945724775a8e6f78
    p2: 306bd1c724848709
    p3: c6dfeced165c1027
    p4: 1734640287b24931
    p5: f7a1320853c08875
    p6: 7f61a47ba7b98663
    p7: f18633c72c9c0d3a
    p8: 323b503aee665ece
    p9: 7f22a2f86ca1f16b
    p10: 43ba5fa344b80139
    p11: eff1a45f1ec6078a
    p12: 19044729eb846fd7
  tiny/flush-results:
    input: d055f1a67a308447
    ids: 0 4 42 25 55 61
    embed: aee83822f8f6ad77
    ln1: 105d9f389bad632c
    q_proj: df4c3eb69bd3f67c
    k_proj: cd1f2193ebf494b3
    v_proj: 6faf2c8bf8660883
    q_rope: 12a4341e2551fc05
    k_rope: 6c53221d79915744
    scores: 7dde093473459aca
    probs: c871bda5793063ea
    attn_out: b301e7549e71e9a2
    o_proj: 21c5ac9f4662af99
    resid_attn: 191b0be84dc9440e
    ln2: 341c76c5cacf4ad5
    gate_proj: 03edc9766400b681
    up_proj: e6bc24eb5dc3cde4
    mlp_act: 9cf558938e3f8552
    down_proj: 0ebd1f9711988907
    resid_mlp: 97602906f6e505e0
    final_norm: 03d8efd449f0d609
    logits: e31cd5395e6d853f
    first_layer: embed=3f218c ln1=d7a3ea q_proj=3c24fc k_proj=7526d6 v_proj=6bd5ee q_rope=5dfb76 k_rope=71d83d scores=0a4e9c probs=4b9636 attn_out=c520df o_proj=a0a375 resid_attn=567dd3 ln2=91aeb5 gate_proj=bd892e up_proj=b832cb mlp_act=7f0728 down_proj=bf88a8 resid_mlp=44c6ef
    step_logits: b00d50d51c079c58
    generated: 47 45 31 31 31 51 54 12
    argmax: 971ccecf7b34bf393db767c67141cc912487830114fb3aa653f610bf9d54f965
    witness: 110c20a101c399c09adc0a4dd2eeda3d78378ab95398f73cffc3531cc3e6db5a
    p0: 91144685b70ebce6
    p1: a2cffee41a868830
    p2: e88ddc488e55c5e7
    p3: 15a7a790f693c2a9
    p4: a382514c60f8c1ce
    p5: 78f66b7098284938
    p6: 03048322b742ca21
    p7: 5930bd889293dc82
    p8: 7b36e9a0eed64554
    p9: 146fe5c1b54a5395
    p10: 310483e464b0634f
    p11: 67cbcf594fe56214
    p12: 416e78b5a6261336
  tiny/gqa/five-tokens:
    input: 84f7dfdffa4c4fe5
    ids: 94 68 31 45 33
    embed: cb3301be20347bba
    ln1: e52ea5f5d596dc8a
    q_proj: cfc905e691aad673
    k_proj: c5626a6cc8cad103
    v_proj: c234939a26d9223b
    q_rope: 13990e32ab1e40b9
    k_rope: 67a7d1bc0c584e16
    scores: f814e8e32dd74945
    probs: f7a67aecb793e4e8
    attn_out: 12b7b6f87bd54d2f
    o_proj: af286828e672e238
    resid_attn: 04a70738c1636c7c
    ln2: 577d0cddad6b898c
    gate_proj: c294191d1ab4b2d8
    up_proj: cb1bf67733437e1a
    mlp_act: 857d9222789290b8
    down_proj: 610f6e1172d5264f
    resid_mlp: 547030d96bcfdf9a
    final_norm: 25a9a908b21c6b9c
    logits: 54422840fe193e30
    first_layer: embed=e5ac45 ln1=bb551e q_proj=1a5185 k_proj=547a14 v_proj=e71586 q_rope=3cb394 k_rope=a8a2dc scores=f366ee probs=c1dd5f attn_out=e77f28 o_proj=6aec0c resid_attn=876085 ln2=7fe29a gate_proj=a33638 up_proj=2b5f99 mlp_act=494f69 down_proj=602470 resid_mlp=1f2cd3
    step_logits: 85ef7f4c8f2a627f
    generated: 32 20 16 86 86 67
    argmax: 522b7fc1c1ccdedf6f88879d11ca27da70666c32e0c1777157e6f38f513d60ce
    witness: 4d1325bc7066757ba5cc75004d13c90475328f2640cf8f4fb9f069546a014cf9
    p0: 5673531be5b51b48
    p1: 405b9b8961904216
    p2: 384491833da707c6
    p3: 655bf678d802dccd
    p4: aee99ee3e24fcb5c
    p5: 8e1d46220b9d358e
    p6: e5f13b276cf67c2c
    p7: e02fe4099f523790
    p8: db70f63f4d87c762
    p9: a10e86745b7e0e79
  tiny/gqa/one-token:
    input: a3c4537877f3b74a
    ids: '30'
    embed: ab91fc0a44ba4df8
    ln1: 0e63bf1124d9d5f6
    q_proj: 3fb58932e446266e
    k_proj: 163483c2e2603222
    v_proj: 9dbfa4c55881c80f
    q_rope: d8fef5c7569a1d44
    k_rope: c111009498347c76
    scores: dee9e46eb616093d
    probs: b0a923fef81dccf7
    attn_out: 7123002db6925dc1
    o_proj: 084738980923f7ee
    resid_attn: f53d106c0221df37
    ln2: 8e224df32fda35ec
    gate_proj: 079a0eb3e0914acb
    up_proj: 56e973850a8bff7c
    mlp_act: 073d03c968a43c25
    down_proj: 0cc2221f77ea075e
    resid_mlp: 1a04e1f8ab04ed24
    final_norm: ccafd98d60368a6b
    logits: 500266de209670c3
    first_layer: embed=c3c76d ln1=3b260f q_proj=3779c7 k_proj=ee4e8b v_proj=c100a1 q_rope=3779c7 k_rope=ee4e8b scores=0c9e15 probs=7dbf5c attn_out=9a9e6e o_proj=c319e8 resid_attn=296a0c ln2=d36e05 gate_proj=77e648 up_proj=d20b2b mlp_act=63cdad down_proj=81655d resid_mlp=6e4d06
    step_logits: 500266de209670c3
    generated: 93 84 67 58 69 61
    argmax: 7116e3be832dfbc5beb05a0dd9c55c712d37f30f6e40cd8bf77bb242f85c59d9
    witness: ba4ec504ea476586fd7ca7292ff923a125bff00ea73e9b9268edd17f92786748
    p0: 5d62d69fbceb67d2
    p1: eb8162ff32695328
    p2: 325bf00c86365fa2
    p3: 2b1ff1dc4ef4f881
    p4: 702037e1e4188cee
    p5: d6f0f22959b6e1ed
  tiny/gqa/past-a-batch:
    input: 345b3044050ca2fa
    ids: 38 13 64 86 24 5 0 46 66 8 63 6 2 68 12 77 51 36 9 93 91 7 9 66 6 85 73 74 93 58 59 59 65 88 52
    embed: c4b65590473c9f96
    ln1: da9e5ac037d0c481
    q_proj: 9781f08d0129f641
    k_proj: e1ee8bc0eeef555f
    v_proj: 1ec313ce0f3cbf05
    q_rope: 2f5021f33726b872
    k_rope: c7fa5085e5b8d1f1
    scores: e745901055c3a24d
    probs: 3e76458fb60c366e
    attn_out: 82151ad6845de10a
    o_proj: e06371b6914a753b
    resid_attn: b34525e3f551e273
    ln2: de13039cab6e17f9
    gate_proj: a9173ca758aa4d38
    up_proj: e005d8026eb691aa
    mlp_act: fa247c370266a4f5
    down_proj: 25c271867b71856a
    resid_mlp: 5e4e2344402fd93c
    final_norm: 9e98cd56eed51785
    logits: a760b0ca23d8e42d
    first_layer: embed=25243c ln1=32cafe q_proj=e8cadd k_proj=a0ae5e v_proj=6f0cb0 q_rope=28a4c7 k_rope=0c94d0 scores=8f8062 probs=1deb00 attn_out=8a8d92 o_proj=2850fc resid_attn=3bf2e7 ln2=1acaea gate_proj=9c748e up_proj=3feb82 mlp_act=eab778 down_proj=e35f36 resid_mlp=bbba33
    step_logits: 03df3a277b4fa8e4
    generated: 76 9 92 43 94 33
    argmax: 485a6cf037da172bcd2541600ecd11f77ad52e186a88720236cbad5b3c02c984
    witness: 0fa146b2f096851d05ceda5b7fe668307a958f8baaba7ec8e5b21f35a0b6f6e0
    p0: 263adf8e29999e10
    p1: a82c5cfd6c9b55d9
    p2: f3893756cd2fa8f1
    p3: f4e2d3225ec4daaf
    p4: bc17f06ee73b0d36
    p5: 493a9cde4c1f32a0
    p6: a26fe1de1d564033
    p7: 95df44f20b9f1789
    p8: ade56b9a7fee6af4
    p9: 72e7b8f1d1c7d082
    p10: 1fa3ce236ad2e265
    p11: 43932d2760fe49bc
    p12: c7a5746efa8bdc94
    p13: 8705100a3fb0421e
    p14: c7bbddb6cf7c362b
    p15: 398e803efa1c6cca
    p16: c06c5c264ab7ea32
    p17: ce0faab1eba89645
    p18: 28b9a46077ef7473
    p19: 6b5734c8846a6946
    p20: 9324ae51ead0c320
    p21: 04c33c777d5cf654
    p22: fc732cd948ccb515
    p23: 72ecf55418d7676a
    p24: 2b1c85960b44b45f
    p25: a3e278114af538bb
    p26: d82166e6b4e19930
    p27: 2732c01b0905aec4
    p28: 6cfcc37188e3c649
    p29: f8d680d9a852868d
    p30: 69f4f2f79373b1a8
    p31: 24250243e3e41df6
    p32: 8db55d39738bf8e7
    p33: 289c34f879cb36b3
    p34: de735b206284afcb
    p35: 9801393d0fb6bf2c
    p36: e7c9d4ed0737e3ff
    p37: a8bc46e1f140b8b6
    p38: 4e36f1997edd2f5f
    p39: 74b9b296d8f96a75
  tiny/head-24/five-tokens:
    input: 839b7a0e99d60a04
    ids: 9 27 34 6 18
    embed: 678f8c2be81717cb
    ln1: 22a60f232d95c1fc
    q_proj: 726763eb306cce98
    k_proj: f790f93a83629661
    v_proj: c8a51736009a0f38
    q_rope: d493e2dc4534504d
    k_rope: 628ba85d9a5e1e2a
    scores: 994305be5ecd0423
    probs: 6f1ae42c4d4b16d6
    attn_out: b55f21bc1db44ce8
    o_proj: 7d1411e5f974bc38
    resid_attn: 45c741a1ecb056ca
    ln2: 263af70244438b63
    gate_proj: e8191c25ce01e1c6
    up_proj: f48cd2815a034c67
    mlp_act: ff5338c95ea89ad5
    down_proj: ab7cad8f0a8edcd3
    resid_mlp: c1b0c5e9ca58e6a3
    final_norm: 7b5ce618957cc75d
    logits: 8617438f0de7ad42
    first_layer: embed=b5863b ln1=2b8a07 q_proj=a73d8c k_proj=8a7a2d v_proj=36cec2 q_rope=8f4503 k_rope=5a6871 scores=f48c0b probs=5d7d06 attn_out=6bf36d o_proj=130825 resid_attn=99d778 ln2=1ae967 gate_proj=e909e9 up_proj=2a9cc4 mlp_act=794431 down_proj=e363f9 resid_mlp=a5f8e4
    step_logits: 8664455aaae150c1
    generated: 3 2 3 48 18 5
    argmax: 6db562ca1059dbe1760d7dc03ec97804689e0479cdce2426b975a88892fa10ef
    witness: 215b4825c281078c2601f04db8f75623c7713e39a905f0c1b75528c321ed07da
    p0: ced6a78a9d961945
    p1: a9df77234387324c
    p2: c4c3fb5b65824d5c
    p3: c93fcd896cb0311c
    p4: f641fab2385ef493
    p5: b70272c69c8d82db
    p6: a9ae02ded0e70859
    p7: 2f11b7ac96d71d94
    p8: 01c250631ef613e3
    p9: 6a79848bfcde1cab
  tiny/head-24/one-token:
    input: 2ea1c3e69f208ddd
    ids: '30'
    embed: 5275de240c7cee9b
    ln1: 88fa665514a238b0
    q_proj: 85abb78a6ad0b385
    k_proj: 09350193d8494228
    v_proj: 97b28f89152fe51b
    q_rope: fea782e72e8373e0
    k_rope: 9fa8cddc089c661e
    scores: 05a63ff399967ef0
    probs: 2e8c21f5691cc2a7
    attn_out: 926b500fac2c5a0d
    o_proj: 5e8d5828ab12819d
    resid_attn: 8fd4abd202e9a2e4
    ln2: daf3a1e86f5a2e09
    gate_proj: 6f77954f02bd7faf
    up_proj: c5ff1e7a8ecaeb27
    mlp_act: 51b3173420617920
    down_proj: 5d00c9e4cd3a89b3
    resid_mlp: afba7b4c287db155
    final_norm: e48327b5eaf0d1a8
    logits: 4bc6ab11f62054ec
    first_layer: embed=4ae7bd ln1=126d31 q_proj=fd336e k_proj=0d7f76 v_proj=0286eb q_rope=fd336e k_rope=0d7f76 scores=7193bd probs=9613b2 attn_out=c60f8a o_proj=d7e9ea resid_attn=28b7c6 ln2=7a7b79 gate_proj=a88073 up_proj=d97b0d mlp_act=4b1604 down_proj=c46b6b resid_mlp=5a3111
    step_logits: 4bc6ab11f62054ec
    generated: 40 12 1 1 33 1
    argmax: d3e023ff9b7b36d7aa300887eefe8b51083a84e3a0c2037a9443fa071fb4bd27
    witness: 060ed647ba750d5d1d86c070db07cfc9a2829c8e41fefc1879f6e84a825b1768
    p0: db3ec15253c30674
    p1: 832974767367990b
    p2: 51e0845e17657105
    p3: df1b4df246e0a9e6
    p4: 3559c097949356f6
    p5: 626587e2962c1c0c
  tiny/head-24/past-a-batch:
    input: 4cd4944a3413dd88
    ids: 25 21 2 2 13 29 42 39 5 4 26 29 48 11 25 22 27 31 33 8 40 24 2 46 28 48 12 20 0 48 15 46 21 2 26
    embed: 27d1da627155252d
    ln1: 3ae06801970c507b
    q_proj: 98cbd07e56d196e1
    k_proj: 673aab9f7958a9b8
    v_proj: e171c97ca4c356ab
    q_rope: 7fc2d01cd83795aa
    k_rope: 71a2a44970cfd85f
    scores: 5f4bb9d021e3ccce
    probs: e280c510fd437543
    attn_out: 72f5fe4a1ae3fb56
    o_proj: 2646dfa2c12e5bdf
    resid_attn: b833196bf1c190d4
    ln2: be470ff65fecc444
    gate_proj: 4db0f1c5ae4dafdc
    up_proj: 2267bb5de8d4e51e
    mlp_act: 2c57127780ec3d17
    down_proj: 6337ea21b055b15e
    resid_mlp: 4e0537110ccfff22
    final_norm: 448392eaadb58934
    logits: de50e846551fc73a
    first_layer: embed=ce5c5e ln1=b9eac3 q_proj=0675b4 k_proj=c52935 v_proj=dd21de q_rope=352ce3 k_rope=a2d167 scores=f8fcdd probs=2015a0 attn_out=a3d980 o_proj=766d4e resid_attn=2b4477 ln2=3a11e4 gate_proj=f7eaf1 up_proj=78fb2b mlp_act=f8e477 down_proj=119aba resid_mlp=1440e7
    step_logits: 1c3c3eabae197367
    generated: 8 6 37 35 37 35
    argmax: 95f9aaedda53650b22da8b66a985216c3bda7b31149f2678cc9c8bccf8254e6a
    witness: c22dcdf202f397b8602a20e9a1d6cf0eaae03270d23c3194a891bda20d1e4e87
    p0: add9e97aded6eea5
    p1: 449f99543f168013
    p2: 8810c2200b5b6f03
    p3: d3b702047b9143fc
    p4: 79359ca2198aee25
    p5: de7051e827ab816b
    p6: 405cc83b1c754244
    p7: e452d2815df94b5c
    p8: 926e17e5ed4e665e
    p9: fe12d03bd9407f6a
    p10: b356dddc7e1fe45f
    p11: 7bad2205ce9693b6
    p12: 1e5bea506c7f93e4
    p13: 5582212d6a50fe03
    p14: c8b2936a6502ee2e
    p15: 3606342178eb9138
    p16: 4499cadcf978b84c
    p17: 5c199d61f3061098
    p18: d1c9a4527793175c
    p19: 66efbe4bcf10301b
    p20: ce8811328b8c2b2d
    p21: 7f5819b1ad82f82b
    p22: 3e9ec04ce442f12e
    p23: 7b0a4d44b942776a
    p24: 1b15f7ed8e7a86dd
    p25: 48ec67817c49e7de
    p26: 249e076e3029c26b
    p27: 3539f140ed14424d
    p28: 71d9bef5911cb6c8
    p29: 9b912db44bbc0e13
    p30: 46020b0e2d59fea7
    p31: 0153a76ea5599623
    p32: 1af66bd0bb094a29
    p33: dbce06d7112bc478
    p34: 9046e114db0fa080
    p35: 4ab59475a1a9810b
    p36: 8ad85262113aa6c5
    p37: 0aec9bbe286c19e2
    p38: 7be267af9b594066
    p39: 2f63af8f1461dff0
  tiny/head-96/five-tokens:
    input: 7190dc5be35277fe
    ids: 37 6 42 10 38
    embed: 3b40fefc4f79fd60
    ln1: 24b2b6444b479f0b
    q_proj: 38e9cb1dc0c70f7d
    k_proj: 2acb1c2a29c2bee5
    v_proj: 53be221cbb4d08f4
    q_rope: a3ccf571a56eba46
    k_rope: 87689076d5c82a84
    scores: cdb31fdb11b97931
    probs: f8793be17c61fe5a
    attn_out: a3ef3761fed77ef6
    o_proj: 44c835dd2fd12d18
    resid_attn: 111d71ce8df9b410
    ln2: 753ade9d1818947a
    gate_proj: d7f62b14a8b6c40f
    up_proj: a239eb027cea37bc
    mlp_act: b4bbf40ffc6d88ce
    down_proj: 17d032d141797589
    resid_mlp: e217031430059bee
    final_norm: fbd0f99e1ac5ba67
    logits: 887ea2bc7ed37e57
    first_layer: embed=719111 ln1=51b7ad q_proj=5fa70a k_proj=1f1f02 v_proj=1954aa q_rope=b934b4 k_rope=f5b3f8 scores=92f4c3 probs=8d184f attn_out=76e663 o_proj=2975bc resid_attn=55e40d ln2=3aa0a1 gate_proj=d99877 up_proj=cb768e mlp_act=2c9abd down_proj=3feab9 resid_mlp=e807ff
    step_logits: ec484f7f66cdb748
    generated: 20 15 41 2 18 20
    argmax: 3d927c1588fd8eed68430d4fbd39c991cc0e0f6f9e0331ff860a3fbad71e47d6
    witness: dd284e92417f7df55fe03d1f234830ba4323e01e52cbb2f73cb1551860c1f00f
    p0: 014bece17df0bbb9
    p1: 65a29abb9c34cf2a
    p2: f3b0a520c2acf53b
    p3: d0abfa44ec2c1f2d
    p4: bf16ea9ddeb4e07d
    p5: ef237a4ec209e387
    p6: 48843a629789ef34
    p7: 27b93e98dd74f238
    p8: ef1e61570ee4da67
    p9: 2ba120ea4162405f
  tiny/head-96/one-token:
    input: 3df16407993c7720
    ids: '44'
    embed: 0dfed071667a69f5
    ln1: b9842f19161247f8
    q_proj: a2cc3e7bcb1d6ff4
    k_proj: adfb0cb2f983941e
    v_proj: d5a87bf77a7bc75c
    q_rope: 5846cbbf86e0cd74
    k_rope: 2a1bc37099afc35c
    scores: 58aa7879533e9f5d
    probs: b5415575733dd45f
    attn_out: e1e1c7a89f732591
    o_proj: 49eac2e15665c739
    resid_attn: 564f9fa46f38e1a6
    ln2: 0dc56bd7dce908f9
    gate_proj: 0f8cee08a285fda0
    up_proj: acc989e4f91b1756
    mlp_act: 55ae4dac1c029415
    down_proj: b2dae41ee6587a7f
    resid_mlp: 5b7aabbe85f0fb17
    final_norm: 85c2cf6bc57d5b0a
    logits: 93acdd16382af340
    first_layer: embed=5b58b1 ln1=d06aed q_proj=6d8da8 k_proj=27a65d v_proj=4f4405 q_rope=6d8da8 k_rope=27a65d scores=21165f probs=3f811f attn_out=4f4405 o_proj=692bae resid_attn=2541ba ln2=a24702 gate_proj=934e4a up_proj=d1f246 mlp_act=8b245f down_proj=5b452d resid_mlp=8c51de
    step_logits: 93acdd16382af340
    generated: 9 9 35 5 20 35
    argmax: 385a09e90cb2ba04e7fd1baad9f9bb3623e3d9fb4fa7bbfe526482e6d971f740
    witness: e4720f255f0305c4f5250ea4a99b4366d4f310843874e103392be42ace003dbd
    p0: de9d38c8dd0d80a8
    p1: c6d1653af50cba35
    p2: be36842c09346721
    p3: 7942659a852691b4
    p4: a2049c10b0866f39
    p5: 7c509717667486d3
  tiny/head-96/past-a-batch:
    input: 1a6e796297e00e91
    ids: 28 32 14 21 49 9 13 14 49 33 5 2 8 34 7 49 24 21 0 26 14 32 11 45 6 17 34 1 49 30 4 40 14 38 41
    embed: f8470672f177ba9e
    ln1: 988484297201f9ab
    q_proj: 9f968910a40b44b1
    k_proj: 7e561c771ab9f1e7
    v_proj: 25ec81d826286e02
    q_rope: 65c3fc2279daad5c
    k_rope: 05c98f8d3fdd7c40
    scores: e65a532a6f77d6bc
    probs: 5b5911fb12159804
    attn_out: b715acb146df54f5
    o_proj: 29b4690c919a184f
    resid_attn: 0dfdbb9b8be2de39
    ln2: bef3bc8f05aebd5d
    gate_proj: 722707cdf574b2bc
    up_proj: 47fa57a7516d8e66
    mlp_act: 748513686062c68d
    down_proj: c24dc099d592c0f5
    resid_mlp: f82b7858758c685a
    final_norm: e760481a991e623b
    logits: 292d0798c8ce7660
    first_layer: embed=82ee9f ln1=8f31ff q_proj=30abed k_proj=041920 v_proj=93d8b5 q_rope=de3193 k_rope=284cd4 scores=9d9f49 probs=4f7d04 attn_out=fbbaa0 o_proj=6740f2 resid_attn=27485c ln2=73b4a8 gate_proj=c4e1ec up_proj=e07154 mlp_act=4e228c down_proj=c03020 resid_mlp=1eee5d
    step_logits: 561dd1bc296d08fa
    generated: 12 12 15 4 20 39
    argmax: acb4d191563f1003258fb18dce031664400901195d9116393e29cb83356ef855
    witness: f4365651a2725d763decc863151f8cf5bef87dac7af3df5078f47d6391d41d74
    p0: a6555deeec4c0efa
    p1: b3844670bf4b9d70
    p2: 06d95dc6400476e4
    p3: eea61ffd707b41e5
    p4: f54658d3dac0c9e1
    p5: 1a0a7eea951bc6f9
    p6: 950a48430d8d526e
    p7: 74b082d2521897e9
    p8: ebf0e20a783853e9
    p9: 4ce4818c3002fb64
    p10: 123bc000ad31854b
    p11: 539833f6d512d202
    p12: 1b8d7752ef1e956b
    p13: a26827c7d0b45c4e
    p14: 10b11be95703831d
    p15: 7494d2bd95b921bc
    p16: fff1819d0e9faf0e
    p17: 70ed456697cf9ca9
    p18: 8988ecd32b19c7bb
    p19: 21a8b5cde57228a2
    p20: c334b4a2e7a61171
    p21: bc353bf1a5009bae
    p22: edf8fd147f57fe3d
    p23: 366408585fabc0f2
    p24: 951e5600eeef5f51
    p25: f0cde3f1b9904c96
    p26: 937d60f858c69368
    p27: d61d11f48a95abbe
    p28: 5224d625ff10136a
    p29: 5acbb398a650c328
    p30: a44263598239338e
    p31: 43dc9df1d2455913
    p32: 76a4776cffb7550f
    p33: 5dbaa299671701f9
    p34: aa5996b423379a01
    p35: c511e0bbd05eb40e
    p36: b87ac42ac1bccdc0
    p37: e1094054211ec0a3
    p38: fde117715f566f8f
    p39: e2ce10711ec90b98
  tiny/least:
    input: 3ca055cee71759bb
    ids: 2 0
    embed: b5297fb40eb5098f
    ln1: fb40789697485059
    q_proj: 5519e5df3174e6ff
    k_proj: 51d68dc63dc018b7
    v_proj: c3f23c829c15ac35
    q_rope: 7a0b3947f24ff757
    k_rope: 0bcacba117c176da
    scores: 6d1189fa8d5de16e
    probs: ebb147f4b5a58a97
    attn_out: 9860a44a3917d303
    o_proj: 5388b0ca31d0f716
    resid_attn: 4dba6edc7acaf5f0
    ln2: 9d574b886d855153
    gate_proj: 8d36823c88e3407d
    up_proj: d1fcdc76b39ff584
    mlp_act: 9e63882f43bfdf39
    down_proj: 1a3b4e98d268254c
    resid_mlp: 6e655e44d24dfdec
    final_norm: 6b946290b75259f3
    logits: 46f2c4a15533814f
    first_layer: embed=0790bb ln1=c42327 q_proj=caf9c5 k_proj=6f521e v_proj=b9e698 q_rope=2638c4 k_rope=45dbdd scores=31642b probs=6e2677 attn_out=a9dcce o_proj=dd8cd2 resid_attn=604213 ln2=822b5f gate_proj=271976 up_proj=8a3d73 mlp_act=34b282 down_proj=985741 resid_mlp=a94ce6
    step_logits: 0ea2d6a440a70786
    generated: 0 0 0 0
    argmax: 2d806c3c07145b3d72fd9285c44618c26e9ee3b5b3a8affad1b57e7850599999
    witness: 05f9572e282dd4b77402f7865271fb81b8ecd538dacb71f8b7b39fb33279a1c0
    p0: 34e8d77f53c9dcd0
    p1: '9898335838963835'
    p2: 3e52e5fb84ed26e9
    p3: 25a6246ad5ed7eae
    p4: e851fd24576492f6
  tiny/long/generate-280:
    input: db1f90bf05b867ec
    ids: 22 0
    embed: 9d04e8b0e0c48562
    ln1: 79281de9aa523b00
    q_proj: 1f252286c85c3d31
    k_proj: 554dcdb7393f2901
    v_proj: 52398d5366bdc81e
    q_rope: 80b5212fdf932ed5
    k_rope: 8b0afc1525aedcd7
    scores: b80df8fae0a2c887
    probs: ac13e77b4a03970b
    attn_out: c271018152e9e412
    o_proj: cbacad0d6f6c72cf
    resid_attn: a37858ca2ea91260
    ln2: 2f6234943bc5d72d
    gate_proj: 858ee6a099eb291a
    up_proj: c12acc499b5feea4
    mlp_act: 03c97eccdd960a98
    down_proj: 93bca2e2fcdc0742
    resid_mlp: a6100f4d8af99800
    final_norm: 02ca1c5f1a6c522e
    logits: 412bbfa2f5634d69
    first_layer: embed=d6f73a ln1=a4d448 q_proj=57c0bf k_proj=030bbb v_proj=c5e592 q_rope=0e12d2 k_rope=3758db scores=f1b23f probs=bddd9d attn_out=92e04a o_proj=346c12 resid_attn=0692aa ln2=9a26cd gate_proj=856deb up_proj=2534e5 mlp_act=e86799 down_proj=5d19c6 resid_mlp=0fedc2
    step_logits: bddd3a853b11b78d
    generated: 31 24 16 11 1 16 6 6 6 29 6 6 6 15 6 15 6 8 15 6 15 15 6 15 15 6 15 8 15 30 6 8 26 24 15 6 26 6 15 6 15 6 8 15 6 15 6 15 15 15 15 6 15 6 15 15 15 6 8 15 6 8 15 6 24 15 6 15 15 12 15 6 15 15 15 15 6 24 15 15 15 15 6 24 15 6 24 15 1 15 12 15 6 6 6 26 24 15 6 6 6 12 15 26 15 15 15 15 6 26 15 6 6 6 26 24 15 6 6 6 26 24 15 6 26 12 15 6 26 15 15 15 15 6 26 15 15 15 24 15 6 24 15 15 15 6 26 24 15 15 15 15 6 26 8 24 15 12 8 26 24 15 15 12 26 24 15 6 26 26 26 24 15 6 26 12 15 6 26 8 15 15 26 24 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 24 15 6 12 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 24 15 6 26 24 15 6 12 15 6 26 24 15 15 15 6 26 24 15 15 15 6 26 24 15 15 15 15 6 26 8 15 15 15 6 24 15 15 15 15 6 26 24 15 15 15 6 26 24 15
    argmax: 36379fdc5b96f0f472d037a363ac684738579becbda841ad6706832d65a61083
    witness: c59cd89fc7bc3e5a25134132e91654e4b22069e08a0e902b2c47408830c6c1f8
    p0: 653e4397247fe58c
    p1: f7114f0e4515135e
    p2: f3464c13175188fe
    p3: 618fcd133680698f
    p4: 247109c3d914254f
    p5: 83692de15965fd63
    p6: 778b7abc85f4550f
    p7: 383562d42379b23f
    p8: 8ac630ad3d522faa
    p9: 8287edd96ce8096f
    p10: b1640ee45d31b051
    p11: 6a111a0828d1b582
    p12: 38cf4a04cae805e6
    p13: 6eed980bf943b947
    p14: d584bd698f8fc354
    p15: 396869076219f809
    p16: d00dd359332ae37f
    p17: aec8f95faa63d96f
    p18: 339ba0b575daadca
    p19: 09742b365d251168
    p20: bfea866a24ecc6fc
    p21: 20ee2376fc1607da
    p22: 25140f51e8184505
    p23: 0ac0d964f5f6c21b
    p24: 2c0603c9477b7791
    p25: ab031b64b21eb722
    p26: 88e48c339a1ae9fe
    p27: a24e04b9b5d9f3ae
    p28: 27dada18b58775c6
    p29: 46f2a18d06fcef83
    p30: 1f0cf6c7ab901697
    p31: 873eb8b8eb246aa0
    p32: 62f30dabdeacc122
    p33: 263f44e6227af146
    p34: a8d3bdf875010781
    p35: e97a34d82dc45f11
    p36: f5c5e1f1b48a33b8
    p37: 69a304a2f73d2a1c
    p38: b1d84bea2ac47f10
    p39: e68d8ff26a645503
    p40: 31626d9a2e83f342
    p41: 711bc24c69f93156
    p42: ff36698c673ac79d
    p43: 5823624f93840508
    p44: 65e656bde05f40cc
    p45: c6aa5cc0f7f87539
    p46: 14d500d6ff08ea17
    p47: 13721a125f57d37b
    p48: 14dbe797b8e5c049
    p49: a14710ebfb911c39
    p50: 103a41fa880d52b4
    p51: fdc9ac8db870512e
    p52: e86c780a167eb652
    p53: d04df353a5ff6443
    p54: bb3cd4d413160186
    p55: 2ee908979d7dae57
    p56: f99cbdb1ca1abbb7
    p57: fda5d8d7ae151a8a
    p58: 8e63d4a4c1004157
    p59: b0e2bcfe7b250615
    p60: 31426f99e02c7075
    p61: 37004c55ae4318ed
    p62: cf43e80dbda6d693
    p63: ce54e8cd81b9ac3d
    p64: 136021618a880ded
    p65: d88523556c4c7150
    p66: 83dc555219533c49
    p67: 9fa16a3f679aac56
    p68: 9a9892b33955838f
    p69: b23af25d8060484f
    p70: e95d19616917f792
    p71: a3d8bee0db2db2c8
    p72: f1dd444fb83f55a8
    p73: f8e262c212f53ee9
    p74: 6432dfa333c27bac
    p75: ea7ce17dc21ddea8
    p76: 2fbfff22dfb397e1
    p77: 2f527c7295dab023
    p78: b8cf11b25aa68359
    p79: 5563f5f427dccb50
    p80: dfa3b6c43f388970
    p81: a71d8c2d63a7c1c9
    p82: 9be4541cdd278636
    p83: 965a951f9a5448c2
    p84: 3e60f487ea36f1cd
    p85: 02c399f6ed483cbb
    p86: 219c01680064bcf6
    p87: f2700837ecec3c34
    p88: 4ca0d107fc520ac7
    p89: 6d71f8d1aa43868d
    p90: ce3482168bfdac74
    p91: 34f61fa96c5650f3
    p92: fb3e2f0d2ac0a5ea
    p93: 8f7e21b00b086de1
    p94: e75bef633f966669
    p95: c59390c1e2cc7264
    p96: 591773a7a4bd18a6
    p97: 20ca05bf2bf811a2
    p98: d3ffeca19513a91f
    p99: 9ef898c227d5b7f2
    p100: aabc1506771c85f6
    p101: d51d65c613a7d1d4
    p102: 15ff1dbc6846bd62
    p103: a1b9dac24618f6fb
    p104: 7bd72e7867f928fb
    p105: 7b153604db821bad
    p106: 2b8d3f7732c8086f
    p107: b76ea78c4bbfa567
    p108: 1a80807fa34e82fc
    p109: b9ee6f9f9076344d
    p110: bad92af617be3003
    p111: 56d6555d2f87990c
    p112: 0fc3454afdf6f62c
    p113: bc3d187d0063d58e
    p114: a0f4434ffbc49143
    p115: e9b17a906e4e722a
    p116: 45729025e17948b1
    p117: b0ab0de20d2924b9
    p118: ba5d7fa70948172d
    p119: 7fde93457cf8b969
    p120: d96eb253ebe31865
    p121: b687ca60e4524cd3
    p122: b92099910851e76c
    p123: 677b785ed5727bfa
    p124: 9868c0612dd2e93a
    p125: 2f74f13a0e45f91a
    p126: 97d3be3cac875b27
    p127: b92e533517f80e88
    p128: fb42e1955f5b3c82
    p129: 0f0b6ec762d1f189
    p130: ca5cfe6b578d7be2
    p131: 563d1d109e17e109
    p132: 7e5cbba5987e04cb
    p133: 07dd908c5544e299
    p134: b9b9487241ef2c26
    p135: fb2eac9ef276d995
    p136: 01564405f1d223ed
    p137: 8d863908e82b9c00
    p138: 409db2329a8238c0
    p139: c12d66b822c37467
    p140: e1a385ad164b5b96
    p141: 7668ce7e4632bfb8
    p142: 7a0ab671fa430a3b
    p143: f9e698ca47882d20
    p144: 4ccd31ecaa50896f
    p145: dc760dd8df888044
    p146: 40d227a9713e444e
    p147: fae1c21a24394cdf
    p148: 1380f0d3ef328058
    p149: a84828ea04175a20
    p150: 8f0805d0c37080f9
    p151: 2ea82fd891dfe86f
    p152: f3da9bf7a0cc98b0
    p153: 007b7ae9ac5305bf
    p154: 54f2a3bdddd73acf
    p155: 352f6e9c05083e8c
    p156: 4208b20a7e96814a
    p157: 0e673246567321e5
    p158: f57203c8d61b39cb
    p159: 6798d65f89c42aaf
    p160: 655e2a77297679cf
    p161: 00206d9bb1a82943
    p162: 4f4751a2d8bf4b92
    p163: b0c597451b5f78fb
    p164: 669b119eb00ac49f
    p165: 355c06aedb6f3456
    p166: d9bf93e3663dc4bc
    p167: b8c4f896139a130b
    p168: f6233a8dd892cf5b
    p169: eb7bd7b1440c295d
    p170: b12b4d6fdcdb3c30
    p171: ae2eed49b7e4ac53
    p172: 7250cbe8f9aca8ff
    p173: dcaf8fa48f0ddedf
    p174: 73061c1d5cc407a5
    p175: ef48d04c48876496
    p176: fc3bae9b08dde5bc
    p177: a8dbfa32b01cb870
    p178: f105bc6a180b1c51
    p179: fe56f1ea7393c4f9
    p180: 6f1a06ff9a880c50
    p181: 3bb7c14d050d6604
    p182: dea352c67e8a0e21
    p183: a84dbaf1f27246be
    p184: 72e17c0ffbec0e33
    p185: d73ac54e292cbbdd
    p186: 3aec689162d125bd
    p187: 2c4ad9beb6c07635
    p188: 1dc96902f4818baf
    p189: 1369b9ed05c838bb
    p190: 3e602caa9511d572
    p191: 0aad1b2ccbda73ab
    p192: 5390e4059ec6674b
    p193: 18b3f1c517688ccd
    p194: 0178e5bd4b26e1d5
    p195: 1c7a6599c0dd3297
    p196: 59b325a58e18b207
    p197: c32ce8f34ced9b55
    p198: ecefba5e52923d86
    p199: 442fc4dc86cb659f
    p200: 3fe722de20731e00
    p201: 320d84769b9a0722
    p202: e523a57665edf3ee
    p203: 17bd0d1358f3f6dd
    p204: e728f7c56e5e310c
    p205: fcbe4545209446b9
    p206: 0d57a799f394c5df
    p207: 45478b36aff48170
    p208: 4f8e50d2ee71385e
    p209: 4b9dcc15cd4cd7b1
    p210: 4bdbe2c3a152bd25
    p211: cd8fcece25a9fbad
    p212: 1338e19fd0f4f87e
    p213: c3c47994e5c6dc89
    p214: 96310dad213a2c47
    p215: 67fd42783a24e6b9
    p216: 3e3c410d45ecad0b
    p217: a7203221b5befce4
    p218: 9e3a53bed95292ce
    p219: f0884d8100c53662
    p220: 595eb2d57860e6c8
    p221: 85822b1b15f60164
    p222: 1b198e1c9405ab12
    p223: 56567e47c7fcd519
    p224: 48744b80d4763c13
    p225: 229d6c29d9f29bc0
    p226: 63f50786e52af9e6
    p227: 607bb9bc6978e1dc
    p228: ef52d3a304a5991e
    p229: 28869fdf85d62a19
    p230: 97626097bb04271e
    p231: 806afb0338d973c2
    p232: 36af79066652a290
    p233: e41ae1f5407ba408
    p234: ee6188d1d7b896aa
    p235: 26a9ecf7bc85d188
    p236: 72cada8d0884abf7
    p237: f0a22c2a992f0520
    p238: 9c80facf8a8b1201
    p239: f1c43340e35d1d29
    p240: ae428896b141b97e
    p241: 7e8f04602566a23a
    p242: 5a0bc88715b51701
    p243: c67d8f5de234788e
    p244: d190dbf5b5eca414
    p245: e8d78bdf7cf93d54
    p246: 902687ae02b3443d
    p247: 5efb0a62a101aff5
    p248: 107c107b06e87499
    p249: 15ac53006b8341ce
    p250: 54f7639ec84895be
    p251: 79a2262896e28e02
    p252: 7d5b22311e54bd82
    p253: 748bf1411dc422b0
    p254: c53b1c4995c6c7c0
    p255: 081ee7969f2531c8
    p256: b4a63db21868697c
    p257: 5081e4f08bd96f44
    p258: d00fa7a0017656ce
    p259: b737862c84341baf
    p260: d3d11f7639ac94ab
    p261: 423953b6d454c8f1
    p262: f026afc820c95ae9
    p263: 02d7652a271b0a7a
    p264: 304e23a1244155bc
    p265: a4922bfe78a61101
    p266: d2dcf160c8876f65
    p267: 9516b7489781f0ef
    p268: dd868fb9ddc05443
    p269: 17582a9da8b0279a
    p270: 5a77ae7a00eab2ff
    p271: f2cf4bf5cd4400e3
    p272: 71d421d99e3e185f
    p273: 10c4b52d7a9fd41e
    p274: ec0e2e85e7dee276
    p275: c876dc021fc1de4d
    p276: 389aaf36cad87540
    p277: de65dab9ebc7fdb2
    p278: 34bbc368feac83a8
    p279: c6f77b39c3214472
    p280: 8d9ae8ccd87ab6d8
  tiny/long/prompt-2100:
    input: cb78ea1fafe2fe5e
    ids: 15 6 0 9 16 17 30 25 2 25 22 24 4 31 27 22 26 9 1 7 31 11 22 30 18 25 13 18 9 11 31 3 19 4 23 28 8 17 12 1 25 3 10 16 2 11 7 5 26 22 24 2 27 10 6 11 8 0 1 23 28 2 31 12 16 9 22 23 6 2 18 30 1 19 30 5 27 25 27 5 0 21 29 28 11 30 4 3 6 14 17 23 20 0 0 20 15 22 21 21 1 31 5 25 25 11 11 7 23 15 18 30 7 2 2 4 4 17 12 31 30 4 10 10 14 18 7 18 28 4 31 20 13 26 23 29 7 8 1 13 14 5 16 13 17 21 25 14 18 10 1 4 29 31 22 12 5 18 15 12 13 23 20 5 9 8 31 8 17 6 30 8 20 23 6 11 7 30 3 23 0 9 18 22 8 21 25 16 31 27 0 10 31 26 30 18 8 26 14 7 0 8 12 12 21 30 2 20 24 4 28 20 25 15 25 4 22 11 6 3 2 3 15 30 20 18 15 0 15 18 28 7 6 30 24 31 18 5 13 0 30 4 27 12 28 11 15 1 31 13 1 24 21 5 6 12 9 1 3 16 10 26 30 27 28 29 7 8 2 4 3 1 16 25 1 29 30 4 13 6 20 22 22 11 1 17 14 9 3 10 28 3 23 27 9 13 24 13 20 28 4 20 23 2 8 10 0 21 26 14 11 22 18 28 28 3 19 12 26 2 27 17 25 25 18 27 29 9 1 16 31 1 28 16 24 2 30 25 12 11 3 13 1 2 13 10 8 27 25 29 12 11 24 12 0 22 24 8 28 16 15 14 25 30 5 26 15 12 13 1 27 4 0 30 12 16 31 9 31 8 17 25 19 5 10 30 5 14 4 23 18 13 28 25 9 6 7 1 1 22 24 4 28 13 30 29 10 22 0 27 21 24 28 27 8 1 12 2 1 31 9 9 26 5 31 31 10 19 14 31 1 17 25 28 1 24 13 3 18 21 24 23 12 3 15 28 1 27 13 16 24 16 2 27 24 31 14 20 20 20 0 13 17 19 24 25 5 2 23 25 28 26 10 30 22 22 7 26 3 25 10 3 13 25 30 11 9 27 23 15 3 30 21 19 2 2 26 4 24 1 10 22 0 10 18 9 31 3 5 30 15 15 17 22 3 18 13 20 1 21 15 20 7 1 27 29 21 12 6 1 11 21 13 0 12 5 19 2 22 22 10 5 11 28 25 10 3 28 14 28 23 18 9 9 7 31 21 4 10 25 11 6 29 22 5 16 17 7 3 9 11 29 16 2 24 21 4 5 10 29 14 1 23 3 20 10 4 13 27 28 31 10 14 14 26 27 22 18 7 2 1 7 13 13 26 1 15 7 9 9 13 10 21 24 31 10 29 2 0 9 6 13 5 13 11 6 3 14 3 8 19 24 0 31 2 3 11 27 31 18 15 27 31 14 4 23 16 13 16 21 20 1 0 5 19 28 16 24 12 6 10 26 7 7 6 3 9 16 9 1 29 2 4 26 4 3 14 30 27 28 20 24 7 9 4 18 30 28 15 22 18 2 12 30 10 31 13 23 16 4 11 0 17 31 6 5 18 24 11 2 13 28 8 25 8 14 10 18 1 31 17 24 20 5 12 7 25 17 19 12 10 11 23 13 6 4 1 29 13 5 10 18 8 30 19 25 17 31 9 1 5 11 2 13 12 15 30 2 11 22 17 27 16 6 27 12 20 0 11 30 23 29 15 25 5 19 17 29 14 24 0 27 12 1 26 9 12 13 20 7 11 30 0 22 22 13 10 11 13 25 12 0 8 26 31 4 6 28 4 9 12 16 23 17 1 22 20 29 15 24 23 15 14 5 13 28 8 7 22 24 4 15 20 23 9 12 20 21 1 31 22 19 13 10 7 14 21 16 1 18 28 6 11 9 30 10 25 11 13 8 19 28 28 16 6 22 18 29 25 18 22 19 13 1 23 4 18 4 16 23 22 24 11 12 31 30 3 26 4 15 25 6 27 25 27 6 14 7 18 21 12 25 11 23 11 22 27 26 4 11 19 13 22 25 24 2 22 10 6 29 13 10 14 24 8 9 16 1 8 4 23 25 22 4 6 17 13 14 3 21 30 14 30 0 12 3 28 15 16 13 31 18 12 3 9 30 1 20 23 18 5 4 5 1 11 19 27 18 14 18 25 19 12 28 3 10 4 14 15 14 28 24 5 28 29 8 31 0 6 26 31 6 2 2 25 11 3 28 9 14 24 31 18 11 18 0 30 13 31 9 4 19 21 30 0 10 12 31 12 19 1 15 30 4 25 4 8 25 14 20 9 26 14 1 22 21 16 5 15 17 3 10 2 15 26 16 0 10 22 29 3 14 16 24 4 25 21 21 24 31 24 2 6 30 1 2 5 27 20 23 2 9 9 31 18 3 8 12 15 7 17 18 31 21 2 3 0 24 23 29 30 6 14 9 14 11 12 9 3 5 26 29 18 11 25 9 16 0 29 30 16 9 23 7 20 1 23 24 18 27 3 29 1 30 21 18 7 21 27 23 25 26 10 0 1 7 20 6 1 31 9 18 21 28 26 23 7 14 19 25 24 25 10 14 7 25 0 26 27 19 9 21 23 19 31 18 11 7 21 1 30 5 27 21 2 15 6 7 3 21 16 12 29 2 2 3 5 27 9 12 23 23 4 29 29 13 18 25 13 21 11 6 20 23 26 16 13 8 28 25 25 10 0 8 23 30 0 26 31 25 8 19 26 3 3 24 19 21 28 14 30 25 19 31 29 25 29 9 14 10 3 29 5 23 26 27 25 22 7 21 5 11 0 10 3 28 6 29 11 12 14 2 24 31 7 28 24 14 25 6 30 15 6 11 13 4 4 21 28 20 7 8 29 25 16 24 13 11 23 31 8 31 9 12 10 3 16 18 11 1 30 22 6 14 27 2 25 22 28 13 8 14 25 28 17 16 2 1 2 3 12 5 10 27 31 16 24 9 22 27 17 0 30 23 5 29 31 19 31 27 28 1 9 28 8 24 22 20 7 29 17 9 26 24 20 11 21 23 8 3 17 27 17 20 7 9 8 4 0 5 20 11 20 2 28 6 18 31 30 8 30 31 25 17 1 7 3 26 14 8 15 25 7 6 17 1 13 22 27 7 11 19 23 12 21 11 28 18 24 26 9 1 23 31 1 16 20 14 22 9 21 16 4 28 30 31 30 17 23 25 4 16 29 17 1 31 30 14 25 28 27 10 11 18 21 27 10 29 19 29 29 26 21 17 16 2 22 13 15 7 16 26 11 10 10 3 25 17 1 1 1 12 7 20 23 9 10 12 11 31 22 27 29 18 11 26 1 2 22 15 16 22 28 22 31 9 11 25 8 6 6 25 26 19 24 20 11 12 15 24 23 4 12 0 29 15 24 0 24 16 29 21 2 19 22 30 28 21 19 6 7 20 12 2 2 16 12 20 23 21 11 2 9 8 19 21 29 27 20 7 25 25 3 22 12 29 15 7 18 13 15 14 6 13 8 0 30 3 27 18 17 5 4 19 13 1 10 17 18 29 9 25 13 6 2 17 30 28 23 26 11 25 7 21 26 19 15 23 7 3 15 24 13 4 11 6 1 9 26 1 4 22 7 16 23 25 16 23 19 25 23 16 29 0 23 27 23 15 19 16 27 17 20 6 15 14 22 24 26 18 28 1 22 30 10 12 11 15 30 29 27 5 1 16 28 7 24 23 14 15 8 16 5 9 14 16 1 10 15 0 15 23 25 29 17 2 6 13 16 11 20 22 25 3 31 17 21 11 3 17 14 3 16 12 21 13 17 28 29 15 11 1 6 2 20 3 28 8 23 17 10 6 28 16 16 27 11 4 30 9 30 4 11 2 7 31 3 18 18 22 11 25 25 2 29 9 31 26 9 24 0 0 3 30 6 30 31 2 3 7 29 5 24 14 5 9 7 15 24 10 9 23 31 29 20 10 6 12 17 0 31 21 23 30 24 16 5 26 14 28 16 30 21 3 15 11 10 29 31 10 12 20 17 14 21 27 29 6 1 1 8 27 30 29 8 20 13 28 24 20 19 13 12 2 1 22 5 1 10 16 9 26 15 3 22 15 15 5 12 3 0 29 17 18 31 11 16 27 7 20 21 31 14 18 8 10 27 20 24 14 31 4 17 28 29 27 19 21 28 19 1 24 13 10 13 1 25 25 31 21 1 10 19 7 22 14 1 0 19 2 23 27 17 24 14 25 18 3 19 7 19 31 24 16 24 19 14 12 10 15 6 6 17 26 24 27 3 23 24 1 2 22 20 28 22 22 24 7 3 25 30 12 22 4 23 27 23 15 8 16 15 25 13 3 10 15 0 3 30 14 28 7 29 22 31 22 28 11 23 17 13 21 12 19 1 22 21 15 8 12 31 15 2 3 1 26 31 19 30 11 13 13 0 25 30 12 1 2 29 8 1 25 31 24 13 21 30 2 7 1 7 10 25 26 9 28 27 16 16 10 12 20 1 29 12 8 6 4 0 3 7 24 6 14 14 3 31 27 25 24 0 8 16 7 17 18 5 24 19 31 17 15 27 0 0 25 6 29 21 6 19 28 25 13 3 25 2 13 21 11 17 21 26 12 13 8 22 23 19 14 9 25 14 30 9 24 10 18 22 31 12 4 17 3 9 26 7 18 29 3 5 14 30 19 31 9 12 23 22 18 4 11 22 27 10 26 2 27 2 8
    embed: 8981b8bec919af15
    ln1: 01c1346ce0d43542
    q_proj: a544305118825375
    k_proj: 60989759a834b18b
    v_proj: 4bc038d455f63033
    q_rope: 2564dca252d9a65b
    k_rope: a7691bfefdbda674
    scores: ef8684d7b387ba8d
    probs: 030e13afc9169a02
    attn_out: 094904867e50441a
    o_proj: 6832422ee705e17e
    resid_attn: 603e80b306d7b4d1
    ln2: ead79e99018bbae9
    gate_proj: e3791dc8cf2bea60
    up_proj: c7b58a3a9d0819a4
    mlp_act: 11ec84f0d4be555f
    down_proj: 6395f20d86a65864
    resid_mlp: b275a291f932aff0
    final_norm: 06fb807a3b3905d6
    logits: a8a1decf88436024
    first_layer: embed=ca7112 ln1=51adcf q_proj=ae1210 k_proj=18f8c6 v_proj=6026ac q_rope=251ba8 k_rope=656885 scores=f1a2a6 probs=602230 attn_out=836f47 o_proj=3f25bc resid_attn=8616b4 ln2=838b1c gate_proj=607213 up_proj=8e7fbf mlp_act=dd1365 down_proj=0d5495 resid_mlp=57eb1a
    step_logits: 38827c429cbc1e3f
    generated: 15 15 15
    argmax: b01446ce3e04b1423b5a4744f5a03e9a5de70567d2e1a436efab22bb3cb21897
    witness: adcac34a46ebd51225887446bcedf2b8aff945fbe66dafdb35c81dfcd472bf2c
    p0: 90a8bf2cc2d03bbb
    p1: 3628ce48e9f161f8
    p2: 8903a6d0bcfc9767
    p3: 9834593663f3521d
    p4: e46ec7aaa8160830
    p5: 3fe28e1a1572d22d
    p6: 3bfabcf67b061d06
    p7: 972ab2f0736f43b4
    p8: aaf43c9cda805e1c
    p9: 67a82c44586c999b
    p10: f99cf43758adfbf9
    p11: 26b62a84abf89623
    p12: bcb48c1ca06f9610
    p13: b37f3dcdf62a3409
    p14: 9e8df938d4072107
    p15: 910e91a37b8deb68
    p16: 0f2b369ce5c59fc6
    p17: f6dcfa21df727d79
    p18: 4aba56343917b48d
    p19: 4475f109269f4b9d
    p20: bae7b76059e869d0
    p21: 76c54efe6ef37488
    p22: debc53d9b7f68c71
    p23: a10b295eba0c7e78
    p24: afecbc78234134dd
    p25: 21a7be821418c180
    p26: d96f37adf72e8bcc
    p27: 96da302eef4c37e7
    p28: 1b1266a84e89fa5a
    p29: 014d725ee7e0a83c
    p30: 300fed08be80c631
    p31: a75f58796bca85a2
    p32: 52abc0eda189e869
    p33: d2439c6e4d3aa738
    p34: 6c566476802068b4
    p35: e0842ebe520b0e31
    p36: 7319c47d14de3cc6
    p37: 8d8deda557e20014
    p38: 3459e06521886a3b
    p39: 0a1985b6710f91f4
    p40: 8a5c45a4fb8afae0
    p41: c0a87c8c4ed774b5
    p42: 61d19b6f5e156216
    p43: 0dac03a93b5d55de
    p44: d974a060efff68b3
    p45: 13e6280e6cca976e
    p46: 0350714a3e53ff91
    p47: 9aaf7ba98aff859a
    p48: ad511699e5c25767
    p49: cf86fa15f1d58f7a
    p50: e349e69dcd93a727
    p51: d4f3e4da4f243913
    p52: bdcdd56386d7e1ac
    p53: d966fe9f7460e811
    p54: c5d136ec42e87959
    p55: dd1ea305edd63bc7
    p56: f6d65c027bfce41a
    p57: c65308a496f0ee3e
    p58: 2592f71526c2a788
    p59: 085f591f224059b0
    p60: 0be966e2832888c8
    p61: f3b20a621c6674ad
    p62: 711e7654da2a687a
    p63: 854820392d03f8c0
    p64: cf12f95260895d46
    p65: a09a1e7476f65880
    p66: 4e06eda2f7923e1b
    p67: 538ea6093a70a450
    p68: 1c185b0aa7bb308a
    p69: 6200a637312756ad
    p70: 5971ccb7d2485785
    p71: 2b0a2f54438dfa73
    p72: 41d9df93cabcc423
    p73: d1278e05b630fb41
    p74: 649d7d5a46315c2d
    p75: db763569fafd2b6b
    p76: 6dbc5b25acaa474e
    p77: 5fd867b9ee5c32a8
    p78: e3a51c744c8955ea
    p79: 3bc60b03c7102aa5
    p80: 7aaff62193a2f748
    p81: 30bc0d203b44a540
    p82: a575e65435c14e1c
    p83: 0a669ddf929b4dc0
    p84: 1b6a84bdcf43e632
    p85: a596ad3cbb986642
    p86: 135c8077887c369a
    p87: 349b0e5d154e6015
    p88: edec677d22921510
    p89: 613c5aca804a8e0a
    p90: 2d27e3d97281c3c3
    p91: 10faf91261228c56
    p92: d74d0a5acafff8b8
    p93: c50d5315828fd095
    p94: e17ba05d59fa7abf
    p95: ed8a6aa4dae6e873
    p96: 0353043e423f9759
    p97: b478723d73dc9a24
    p98: 5e5ff0c2e3bfcc07
    p99: 455b82eedad5984f
    p100: c9ca5c44f3f23fe3
    p101: 4bf800692fc5efeb
    p102: 68fde075a1f5cc9e
    p103: 53d55240d2fa7d9a
    p104: 68eec84fe45b9d18
    p105: cd84bdf82e15748f
    p106: 1952d8644d685c81
    p107: 215a5c175b04467a
    p108: 7cc539e1d5f1bf37
    p109: a2958e70db765a98
    p110: 2e7d213d52905b38
    p111: 47928fb42aa623f2
    p112: 6eb75ab61697653d
    p113: 8af5e655c2437e7a
    p114: 3c303e9da92e8396
    p115: 94118aa5f7dbd763
    p116: 02eeef40ee2ff3ce
    p117: 275e36757ceb490b
    p118: e0f213edabccefc9
    p119: 3ec9242c082bacdd
    p120: 6d275dac3490348e
    p121: c979b7fae44ad940
    p122: bf1f5f14232e7846
    p123: 9ed37e8d5193eee9
    p124: 81c84554a139aa8d
    p125: 1d405c2562aa8cc9
    p126: aa1fed3fc70d4df4
    p127: 2b68ab5349fbdf12
    p128: 52a030a461376ffe
    p129: 1266ba20792fec55
    p130: 14c26e183356383e
    p131: 03fd1edf36e4d863
    p132: 82d0994503033f30
    p133: 592060a01a1a3d9b
    p134: 7b7d61a95ffbc420
    p135: f32fa02e59f60e7b
    p136: c65560fd98fe07f6
    p137: 7da2497841da9d64
    p138: e24a6abeef880f89
    p139: 9a469491740c44bb
    p140: a90c99bfce4a701c
    p141: 8812a38908ce74cf
    p142: cb0a9c29e46e5b4c
    p143: 6f3f01fc0889b5fb
    p144: caf917b1f274cd94
    p145: c1afd8c6f9442dc4
    p146: 6f645a3d4a8629ed
    p147: 487e0a95cf0071b8
    p148: d1c6545d76683e78
    p149: 391bed12460d33c5
    p150: 336e4d4b1923534e
    p151: ca1ac58b17af44f0
    p152: 2a5145880976945b
    p153: a91886759f6246fd
    p154: 629f1ccc1eeac6a3
    p155: 51dec58883137c59
    p156: 28ee5888378fb21a
    p157: 590de0922e0d3dbb
    p158: 4b72e28c981b9f1d
    p159: 8c919e9220ca3bfe
    p160: 28e9c55e3a1c3168
    p161: 688a2b5eba67c212
    p162: 31f44ad7c8706aee
    p163: 33f947dc45f55450
    p164: dcb5e6a05c368227
    p165: 3ef44b1b4bacdd1e
    p166: 223b0a4831bdf814
    p167: ffd84b0e36091418
    p168: ed8f447dbd3e4023
    p169: 5a37969ad028d069
    p170: 90d4bc91ce1a6f76
    p171: f7668390ccb4c761
    p172: 5febc54417327576
    p173: b57a0a4b7997f9e7
    p174: eaa2381d92e4785d
    p175: cb77aa20cc909440
    p176: 408d6f7a35ba0074
    p177: 705d4d865aa239c3
    p178: 187af1251a312535
    p179: cfa82614181beace
    p180: 5e50fd2caaa6eceb
    p181: fc14bd2d5f4ab67b
    p182: b8c51d7ad23ea832
    p183: d27ccb73dfe44a17
    p184: f02fd0e3364a0496
    p185: 5be1d60c50148c79
    p186: b4f6504d6e730190
    p187: 7588d577cfcdccf1
    p188: 17bf2a2e8a01ec58
    p189: 40fa90d7c207e1fe
    p190: f53fa8f5524cec1b
    p191: ebb8ac4640bfa75b
    p192: c80e1e36424bf27e
    p193: 3ef0d72404b14900
    p194: 4bed395277c6b4ea
    p195: ecbf61622c51c1ee
    p196: 39996bfea1d28486
    p197: 02d5abd5f86f6269
    p198: e89229bb6b771380
    p199: 0066e4b62f206f3a
    p200: 6af85ef119a44d34
    p201: 5372de99c7d50d5b
    p202: e3ee98de6087f8af
    p203: fd8488d4f84e90b0
    p204: ce68141c125bbf93
    p205: 3c10a34061b4e485
    p206: e8b4ee4c637e1d0c
    p207: 21a52e8a054861cf
    p208: 99dedc771f4c9c6a
    p209: c73d05c7da30a6dc
    p210: 4c9e23967b81051c
    p211: 7612f473128ed1f8
    p212: 5633daa7d0009a6c
    p213: e52270c9e80ae9c4
    p214: ca2afb7aa79e10a9
    p215: b42ea69ddd0f0576
    p216: 20a71b3032e4e3ec
    p217: 32ad66fe6dba9a59
    p218: 146e22a6803275e8
    p219: 868edae8ff61e29e
    p220: 3f05256c78d779c8
    p221: 06d8d79cf82d3795
    p222: 495d784869a1b367
    p223: b17eeb8c83ac785f
    p224: 56e5d3afb000ff1d
    p225: 309eb71919872d83
    p226: d137f55f145dfd34
    p227: 7eba61d68d83dd0b
    p228: a0238aed546866dd
    p229: a640eea4d2b94520
    p230: 91bdcb96adc7229d
    p231: 8eb345257e4f0e7b
    p232: 5317939bdb19624a
    p233: 18afd7c6901b8430
    p234: af9de87a58a946e5
    p235: fe5a7ca6b34e18c1
    p236: 32c49f1e6470a8b4
    p237: 51e427fe1da1377c
    p238: 0f96dc8eae5419ff
    p239: c609ad1b276fdcc4
    p240: a4bbdda3eaacf836
    p241: 6899235b31cb6f5a
    p242: 971857bb176cd07e
    p243: 6a036d3c7eb5105d
    p244: e2fc7795ca96a756
    p245: 71ff48c4435cf745
    p246: c40855b8f2b7d4b5
    p247: 1b94c71520551f86
    p248: e59e9eee6b03ddd1
    p249: c20152ceffa4f858
    p250: 3f44ebbccc9b1a21
    p251: 6098b2684cac175f
    p252: 7e076c5dc045762c
    p253: 9a6e0d0ee3666038
    p254: 6924ad9f0a4769a8
    p255: 124e2c7710bbb56d
    p256: ae61f0fda22d7fbf
    p257: 4a7874f1c1b4e087
    p258: bb5e843bd84d0e19
    p259: c250d9ef9dd5e3fe
    p260: 2a89164ad29e92d2
    p261: 8976f8c3e1b24269
    p262: d11edd70f743525c
    p263: 9f3b3296fb7bcd2c
    p264: 4bef862fe6f40fef
    p265: c63f1835be582a4a
    p266: 76061fc7472c9517
    p267: 2646f3a716fdb89f
    p268: 306f1713bc2bbaa1
    p269: 5de14818aa6008c6
    p270: 2fba74a8b214a73c
    p271: 852f7605e2b7c9d9
    p272: 264d3019f0ae726c
    p273: 8671f709091b3357
    p274: dc549ad76a5b7a6a
    p275: 8c782a3baec59784
    p276: 3a344220cf02514d
    p277: ca1ab6f1ebcfadc2
    p278: d5029a23e29da5e3
    p279: 028c7c5ef790870a
    p280: cd06fa0e4045b261
    p281: 2ba8887495ec746f
    p282: 461dffa25e3b7a6b
    p283: 3c4266d055c0eab8
    p284: 227fb1c68ffa3b9b
    p285: dfe161ed3843e481
    p286: 02b120760cc864aa
    p287: 2c38a3c99e29bedb
    p288: e995c63220dfb4b4
    p289: 5815e0b966db1692
    p290: fc30b1d1fed25077
    p291: 3a792a4e66dcd6f7
    p292: 8a71a530d3719a89
    p293: ce0c9766a9812b1f
    p294: 9b1a8149546da997
    p295: 347736b6e69c97db
    p296: b35102eac53b0f64
    p297: d8cfc97ba59c4935
    p298: 2c6c6a8a22662efd
    p299: 473870ba327bae30
    p300: e3cde39f7146a95b
    p301: 38134d7e904a98ac
    p302: 5a1b761f0707a320
    p303: a9cbbd52d8d01301
    p304: 7f52c3fe5ba11c90
    p305: a3d067ca18d55ab2
    p306: 45d5f0f4c38b4987
    p307: 75934b58d9e63c96
    p308: b65171d50d2a94d0
    p309: f383c0d8f1d9b1ff
    p310: f27dbdffbb339d55
    p311: b10eb265c7f2310d
    p312: 7dcdfa0e16303643
    p313: 74adadd3e08c0977
    p314: b2cc59d78d82a9ca
    p315: f7aaa150c378cdf6
    p316: 41e5bb9f035a3dc8
    p317: ab46351eb31607c7
    p318: 4a53ef56f2620d96
    p319: 680070cb8ccb5879
    p320: 27f66f5ba4defcd7
    p321: bebd9a6c501a622f
    p322: 40bc53e025958856
    p323: f1a024d7dab8cb9a
    p324: 96ce08b14163b0f5
    p325: c818e295d7ce1e08
    p326: 16f2ef7becbddac1
    p327: f7e462664c27165c
    p328: 6b172b27c58887a1
    p329: 13645c4e39d37f12
    p330: 5e387042cdec7cf0
    p331: 496cb1c5ae7f171a
    p332: 3464265850f0a665
    p333: 94806794ed7e36d9
    p334: d73fd83774d12444
    p335: 5aee90376e45fb4f
    p336: 17e6098e414be6e7
    p337: 920694ef61503c83
    p338: a6b0236b7e6245d8
    p339: 25a7a231f361e914
    p340: 612426abc85a649e
    p341: dac8c93a84454b5c
    p342: c52a11f5fb6c8d3c
    p343: a557b433cdc559ef
    p344: ec3ee9cee9386f2e
    p345: 032e59daa232342c
    p346: 7078c954923d437d
    p347: 0716ed02ccd3835c
    p348: 094c98839ad84acf
    p349: 1723902d83b2de81
    p350: 3cf5e1e2223b1d9d
    p351: 0e304889df925330
    p352: 3764b78111d38b9e
    p353: 7dae32cd8fe54361
    p354: 1916cd598e771d8c
    p355: 66d2efdaf5512621
    p356: 84341a8a875fe341
    p357: 20b8c789dee74ced
    p358: 14bb2ccd901e9023
    p359: 1ef3783912bd3d35
    p360: 4ef4af39bc1dce17
    p361: 25388a7e6d251ad7
    p362: 00b6d671e2bf3697
    p363: 2f76de471e2f295d
    p364: 229871a692dfd46b
    p365: f029ab3c66885834
    p366: 6ac1848bc096709c
    p367: ea68358f9234fb46
    p368: d1ca0f54498a4a01
    p369: cda07b846bc13f96
    p370: e1554f5ed0241e2a
    p371: 84d0eb97d499195a
    p372: 9167b37b9d49d6a8
    p373: 9a27b6637e519655
    p374: 3bf52e62d4609be7
    p375: dbad474a873ade39
    p376: 0f26197c702f6d69
    p377: 3e6f9f3d8c85caef
    p378: 9fc69d34d54e7b04
    p379: a59e9c992a5d80ac
    p380: e64e0479a8a3b184
    p381: e8480447dd53d27c
    p382: ed20f517d42160a3
    p383: e3ecadd4667b1719
    p384: f4615de3ebdb029e
    p385: daccde4b95350504
    p386: 0ad7b5c74274d4ec
    p387: 5018419f63d2d164
    p388: 998dcfa773e80046
    p389: 2946d9b5595bd322
    p390: eba3fcb0171e7f64
    p391: 8b69d06102aa87b0
    p392: 60f1691a2842fc1d
    p393: bc9f35b7d2f6dce4
    p394: 227db588fa36e758
    p395: 0a49ee23111b1d0c
    p396: 9533bb4835d60fe9
    p397: 39c92f9a19fddf9a
    p398: 34a6c713ce97d8ec
    p399: 76f2a50928fc1c01
    p400: 2d8337e51e6ec52b
    p401: 6e003cf5c62c57d0
    p402: 673285a88c3d5c29
    p403: 808ad5c9d3da903e
    p404: 644f99eaa39312fd
    p405: dec60ef9cf4fa2c8
    p406: 048714a62a191e85
    p407: 6cf0e6a0e18b503a
    p408: d8d6ac61d48460e5
    p409: 244fe4a3924c9ab5
    p410: 01aae8d43d76d9e1
    p411: e40565861eff0bc3
    p412: 28248d610b4c1c2d
    p413: cb7621251a0e9213
    p414: ae0ea33486a082fa
    p415: 890db1bf03b86d3b
    p416: 9e037e72b3ed6c96
    p417: fb7dbfaacc272537
    p418: 9042231d3c4abd34
    p419: 8f358225a0303216
    p420: 5f5b955df33066fc
    p421: c7be064561092473
    p422: 138c0d76516ee84e
    p423: c2bcfd13ec0a8727
    p424: 5a1152be0e82b046
    p425: 72bfd94114cc71b5
    p426: d79f1b47b931d923
    p427: 1f96e950b65cf5f2
    p428: fda83a0c1f6fb0c8
    p429: c480c01f328f4ba3
    p430: 68721e1911bec4e2
    p431: 778e77a37e2d61f6
    p432: 54fc3e1a97c63b55
    p433: cc75225de9ca04fe
    p434: fec081ecea2fadcb
    p435: 6435478e67999403
    p436: 1fd3e7afec118b65
    p437: 1e9bce080e23c85a
    p438: 343e27803ae6b334
    p439: 45179152f43c84f6
    p440: 9c72cb9b3318a1d2
    p441: ec1f1b4523b3a25b
    p442: 49f1172916c9f8b9
    p443: 08385307f7dbe7da
    p444: 12afb4d65791e1f9
    p445: e066a55ad59dfd25
    p446: 0ede1471298206ba
    p447: 749bce72a7808383
    p448: 7fb92f3b367b4ad2
    p449: 7730b782ac45e433
    p450: e3cf60400a91263d
    p451: 984e691348aa849c
    p452: 81d739b7236b823b
    p453: a0bec22261a06def
    p454: d27c4c5c9638ad12
    p455: 2d3c10e1a0b386ea
    p456: 3730020daac56da1
    p457: a4849a92e4ce6bc6
    p458: 72f82c58f18d5064
    p459: f26c9598d21d7564
    p460: b1fd8a23f4fb5d67
    p461: 9c58e3382b181602
    p462: 9c173ff1bd6007d5
    p463: 9c970e1f65630b13
    p464: 4cda2cc6fb5f612f
    p465: 38936143f9fe74fd
    p466: 0c4e9e41aec6494c
    p467: 5f42549381dc5f4d
    p468: aabddbe401ab5ff5
    p469: 1d8f05e0c774d76d
    p470: e3ce43548b468cf2
    p471: 8795505bcb7d93e0
    p472: eccb2e6112208672
    p473: ab6247e1c348e71c
    p474: 6b36b67e868a1d75
    p475: 7e694f6988d11f64
    p476: cdc46e7d425800ba
    p477: 23e31e549cc0c205
    p478: 0b25fa8a2e3f8ee7
    p479: 05557a576488b274
    p480: 8696f4de8699368f
    p481: 5b7d742e55a3fa30
    p482: 6382a3fd0fd181b7
    p483: e88301d1d601f9e2
    p484: f94ee544ef5ffb00
    p485: 8673a8e1d2ad39f9
    p486: 2270810629029b3e
    p487: 50feee5273780e10
    p488: 61b05175b699ef3e
    p489: fd3beb8c789a4db6
    p490: b1d4a338f6530f53
    p491: 489922b3fa3572ae
    p492: 33be9e203e26c092
    p493: c54b1c199dba92d2
    p494: f47772cd449ef9a2
    p495: de2e1f95e826c9f4
    p496: cecce9ffc72a588c
    p497: f230a25d43ce5631
    p498: cc32f7d7ed6e0c62
    p499: bb1a60e6ebbe071d
    p500: 2a73aa0123afc78c
    p501: 7f7c21f51b18f6e7
    p502: 1fb3aa199d77297a
    p503: f3735d24f44a675b
    p504: 4c3c8f3cbf41f0ec
    p505: 96d29d041c69479d
    p506: 1c05c1de89b38a9f
    p507: 4626fe24b4acdee6
    p508: 2b0a504017105fdf
    p509: 040052c2ffef451c
    p510: 73b03afe8ad2cd4d
    p511: 854618c61958dffa
    p512: 4e39d0e8f5728b79
    p513: 184248c38551c5f4
    p514: 4b15da2477f6c4fe
    p515: 81733cf1033a989a
    p516: e0b735fa794fc4b0
    p517: b39be4e37cdbe52d
    p518: e3d61466e486ee69
    p519: 85f9e64a7995711c
    p520: 1bdcd174bc7e0a9d
    p521: 9d4907ea90bce8c1
    p522: 28abf866a7296981
    p523: e23b2b16d4c59e52
    p524: 7a45d155334539e9
    p525: 3da628cf5fc2f83c
    p526: d68baee7a24764bf
    p527: 716c09972e413c39
    p528: 712383af6478e8e7
    p529: 59f2856fc50dab8c
    p530: e224088bb893e764
    p531: ef2bbb1f6810ceb2
    p532: 3179b09630eadc04
    p533: 6983ddcd1a99d9cf
    p534: 2ef9a97fb5dfc591
    p535: 4f1b6a75901c59f9
    p536: 36bb5550fa325fd1
    p537: 909496f29d5264dd
    p538: cd3cdae87bc5d3dc
    p539: 253d037451e63d87
    p540: 262fd181a7927006
    p541: 4297427b6ac66a59
    p542: 8ba92742c7b5c94c
    p543: a5842ca2c9d2db69
    p544: c8057913dc23143d
    p545: bb06958e1045eab7
    p546: c4ee014eea2eb2ec
    p547: 7bb55ac55b24e271
    p548: 8c1020bf5b568cbd
    p549: d58755fb184b2209
    p550: de6225086afa89a2
    p551: fa7ca6accb53ecf6
    p552: fafe586539bf66de
    p553: d54f5b6333e11998
    p554: 3d7f03f6ec441c24
    p555: e621989d735f8c38
    p556: d8d1340ae5a6804d
    p557: 8ad8dd6bf6d58ae8
    p558: 34899b115d9473d5
    p559: 0b176657eebf4df9
    p560: 42f25d6030a0ff4e
    p561: 6e15c242024f2764
    p562: 3de1bcdf79d57504
    p563: ffdaa1e8753deb50
    p564: 790e07bf93ff07e7
    p565: 20cb5554504a3b7e
    p566: d9d617dcb8697720
    p567: 87a9c3be53d6ef98
    p568: 9efcae2d8538f4fc
    p569: a0fc1d5f409f625a
    p570: 430cabf6909bba29
    p571: 47dd25a2e78e7bfc
    p572: 0cbbe75660a487f5
    p573: 02a079430f15823d
    p574: c37d651c14c1a112
    p575: e437536295f2fded
    p576: d880e6b74fc975c5
    p577: ed58d21d65d30dd6
    p578: d1f8ee0369f0df7e
    p579: 386779f20e9de4ee
    p580: d4438da0929ad7cf
    p581: 05bfa9b49930ae00
    p582: df46b56d664d566d
    p583: 21384ae068a189f1
    p584: 41f55fb57783f6a1
    p585: 4e800b76c8772411
    p586: 17c9c84bd8f36684
    p587: df73fe41da07bfa8
    p588: 02fe15fefe01f767
    p589: 841c187137be8af1
    p590: 2a97d3b9b0f636d1
    p591: 1c1b4238c64722ed
    p592: 59eff08cd06390da
    p593: dd5f652a5d149eaa
    p594: 9854e1f1ae0a7119
    p595: 0fec92205dba8a9f
    p596: 5727c44a6b4256bc
    p597: 41c5718de80fb83b
    p598: cd1b5fe5f20bc6e8
    p599: 20e0ce70f6ebf6d9
    p600: 210f527f5a798159
    p601: 8393c72f9a30c225
    p602: c9ca8b6e37d0ee7a
    p603: 1c79e83f6088e9e9
    p604: dd644c3f126aa9cb
    p605: ced5ffcac1ef5323
    p606: 82051e7fed5819a9
    p607: 5fe50cc435d25829
    p608: abe9a4cd1efb172b
    p609: b4ac3f039348405c
    p610: bf533c66116ddd26
    p611: ef259daaa9dcbf5f
    p612: a1db2ef18dbe5e93
    p613: d097e0fec14afa9a
    p614: f6307dd0eda901cd
    p615: 43b2ee6e32332aeb
    p616: b0688517744d6bd5
    p617: e043ee9e50959b97
    p618: e4bf7e8fe6fff8ae
    p619: 6791746a02707f59
    p620: ce0a5ecf3e98089f
    p621: ba49feb05493732c
    p622: e0827da53f992c0b
    p623: 67c175f194def3fa
    p624: 14986b9e3ac4820e
    p625: 9deb633e876b2013
    p626: f4bc0186247bda3c
    p627: 6e34a843bb90ded9
    p628: 5c9bd84a768a2e47
    p629: 539b3d36243395b6
    p630: d21cb4cf61b7ebfd
    p631: 40fdd79d116dafcc
    p632: 3fd4851002824612
    p633: 58c434c521e0b751
    p634: 16a4d95a49f0b8b1
    p635: 0cb8b10a4d150d38
    p636: 334cda128bb96e39
    p637: 0c2e16fbbd78afa7
    p638: 59a26afe47ce53db
    p639: 950b9854ae6a43b6
    p640: ac09fee45ccd96a2
    p641: e0e04be57220ccb7
    p642: b44eca381b517cce
    p643: 6fd7e7ea068d8d98
    p644: 84d82a5cfefc8851
    p645: cea3adeec2292605
    p646: 8112d59418958d8b
    p647: 67542cb3004ed390
    p648: e217a7bc025a1c1d
    p649: 220bb8e0aafc25b9
    p650: e830e432b25bb34a
    p651: 70aaff9517cf0000
    p652: 62bdbf65fe00de81
    p653: f985bbf6c593ed0b
    p654: 56a8c758e01834fd
    p655: 1edb3a84e44d824c
    p656: 7b7ffcd02ce39c77
    p657: f0297fd86f854bec
    p658: 723ca2da590d4917
    p659: 21074a0ce2061569
    p660: 95f579722e0eb266
    p661: ed0c54fd9e1413ce
    p662: 39a47a62360e2cc1
    p663: b72ad16bc6372cb7
    p664: ec4eb70dcf18867d
    p665: 9488187b9420b662
    p666: db25e054a857ed85
    p667: f19eb638b882e9d0
    p668: 7f57ebc74e99fb25
    p669: b59290036ff76390
    p670: 6e3c58bab8718115
    p671: 7568aabd2e94c547
    p672: 4a361ae4fb070fc6
    p673: 523c734c54adfa11
    p674: 94d014d4d5c1679d
    p675: d30e1aee0727b72d
    p676: 7ef346659548e66c
    p677: 6d09e75117287746
    p678: d4cadf31e745c949
    p679: 314d48a8d4532078
    p680: 8f3dde2b7fee5e8e
    p681: 0ecf643efc344aa2
    p682: e67e0766369dcae0
    p683: eea8981fdf260933
    p684: e5a3493b2d800370
    p685: 7dc27193d7538745
    p686: b91630d933a53dc2
    p687: 94f682951315aa52
    p688: bfb3ef9017bfeeb2
    p689: 04ee04c8b5b9b0e6
    p690: 656924a4feb462f3
    p691: 01ce0a242b80db26
    p692: 76670c09d3146eb9
    p693: f1eef05391344108
    p694: 9272778a4360e7ac
    p695: 6f550b3c4a23f18d
    p696: d0b3e00bcff275dc
    p697: 01430c172442cb65
    p698: 2f067cc8b7b21aae
    p699: b84b0b6fbf581215
    p700: ca7620939219fcb4
    p701: fa9ab90a401cb324
    p702: e34b57777b842b15
    p703: 3a53e2a398724623
    p704: d4c1c7ec9d134b87
    p705: 0d250d034421bb69
    p706: 963480e5170a892b
    p707: ecbb6247359c7951
    p708: 1407df58c4e6f470
    p709: 80d7d85025c52312
    p710: c3fb32cef5cefafa
    p711: c31b6eeb325c658e
    p712: 52d467a2db4f83d2
    p713: 64de2233e774a1c6
    p714: 9714017217aafc1c
    p715: 5d78162790841d03
    p716: d7ed0505f1dfdad2
    p717: 0aa7159d0b5abe6a
    p718: 5844278c99c5511f
    p719: 03e955c31945111f
    p720: b6f0e7207dfa8cbd
    p721: 2471da9cc285eba2
    p722: c33ba8805d6f9d39
    p723: c64d6459b1c8af53
    p724: 6a837219ae419bd6
    p725: d2e82f97dc8228d0
    p726: aba1364b34d44531
    p727: a88eed66d2ea22e9
    p728: 3b0e86c51020aba6
    p729: 30f60cc14c6c812e
    p730: bb3f7c42f6d78ed9
    p731: d7e97910515448d0
    p732: 7dd51d950f47ef67
    p733: a22b65c8314f43c0
    p734: 3ce732c4c0d9a10c
    p735: 9a0f4b34f59c2de4
    p736: e7c577f4f3d89f43
    p737: 81d9c88829bd4d3e
    p738: f4f4d56271e9a52c
    p739: 8b717d0c0277b24a
    p740: b1e9456fd9849f7d
    p741: 7f8907e329df211f
    p742: b792933d9c2fc69f
    p743: eaef5f9bc3841ca8
    p744: 445d6a2a23a9b281
    p745: 55fe6b44642001b7
    p746: 0bab8adb10675268
    p747: 234f6a649ec70f48
    p748: 8a8dd389b8657273
    p749: ac1626101fb0ec29
    p750: a7910fff6a23a910
    p751: 0f3d4ff6936c7de5
    p752: 21736c415d5cdfdc
    p753: 15f020b4737d8848
    p754: 6e75d845194550e2
    p755: a4e0663267f83128
    p756: 0e18a40d4a9f4b10
    p757: 95428015e5637323
    p758: 2905626b215bbb28
    p759: 71fd8edddfdc510f
    p760: 7141c19100afe975
    p761: 725c69abd03ccd8d
    p762: 6779382adfd59093
    p763: 6225d2918da90b50
    p764: ccf6353d319f0e1c
    p765: 3f387aa6928bdce2
    p766: 8505697033fb21c1
    p767: 604e9bda771b093b
    p768: dbdf28a0b855a182
    p769: 84825d985f30a9fd
    p770: 1dcbb5c63a87d536
    p771: 25b3fcc64845f5de
    p772: 86e4c3b08aae5510
    p773: c2132931608d6128
    p774: 578c3c93826d7482
    p775: 4dd6059500e0ac7c
    p776: e954eba2f51889ba
    p777: 0077ba641e2cb2a2
    p778: 35cc23cd4da13506
    p779: 63ce9ca2e355d5ba
    p780: 8b5bde2211ed366e
    p781: 8adbcbe2b8d7c748
    p782: 101b88bca97d5038
    p783: fc7c04207eb4a263
    p784: f3971094bbf25d5b
    p785: 9022e63386ccd601
    p786: 9165773e71fd9c50
    p787: 621252f7f46934e5
    p788: 7e88e15615911d87
    p789: 64676cb40fd9954a
    p790: f38db3c4fd685977
    p791: 00ce2157f7e2fdd4
    p792: 19e0897a0d93a2c4
    p793: 9683ab8e710eae5f
    p794: e56d694ff2e9f77d
    p795: 859f62e0b69e3b52
    p796: 6b0e7ed448dcaa8e
    p797: 1245d3ba05d9310c
    p798: 6b05738e8ccf8f1d
    p799: af57893ce833b171
    p800: 197a8092c536826b
    p801: 4664cf13c98cbfbe
    p802: c9f56ab6e1665ecb
    p803: 7f56f7163432d67a
    p804: 52625f19cee2240c
    p805: b57dbdab1fcac903
    p806: 9c200f81396c947e
    p807: 8f00b1e26e8c1fc8
    p808: d3cbb2b13d7fbd65
    p809: eb119676eb9b5eee
    p810: 647623188c266485
    p811: 3a7a39d4a8c91359
    p812: 280eee5263e77bb3
    p813: 0ba3ea424483d1c3
    p814: 7139c844560e8b99
    p815: 961ea2ffdd4fd94b
    p816: e2669a396c15cfb9
    p817: 9650857472edc513
    p818: fe724eb17b729bdf
    p819: 3b0927c43aa14325
    p820: 10dbd5f44ba3f6a9
    p821: 557e0924032d831c
    p822: 35954537c68c66cf
    p823: a49bd322dc30392e
    p824: 96a8b485d8a3e1b7
    p825: 15a3edb7e3c297b4
    p826: 6be41cd146fb2626
    p827: 95490108508f959f
    p828: e86727e84eccde49
    p829: a2d0d4e1ce252a1d
    p830: 83788702ccafd825
    p831: da987b3b8c28e08c
    p832: 6a70c5174d669391
    p833: cfb145227a08e3b5
    p834: f7fea910cdaf7f14
    p835: 636950db06726205
    p836: a8ae3979dd5dbea4
    p837: a9ed5f40427e5493
    p838: 414a53b167ed25dc
    p839: 221ee5433c5ff742
    p840: 1ae8108345796d7a
    p841: d4ea1dc2454c7251
    p842: 6950536195c0312d
    p843: 989bdb606ca9899b
    p844: 573d92e0d892ba93
    p845: 5d9c3c3cecff5c2d
    p846: 86679b3b6d160dca
    p847: a8917816dbe6bf6a
    p848: a2c80403731f877c
    p849: 2775705784af5af1
    p850: f48bf8adeed2e010
    p851: 93a675896626d30a
    p852: dacdb30c564eb36e
    p853: cc8d7fa21e397d11
    p854: ed33e906f7ed8ecc
    p855: e2f884a37e413b18
    p856: 1662d4f2623c756b
    p857: 88b2a6873ba123a1
    p858: bbf46ee8e848f657
    p859: 0b37dd84356aad1f
    p860: 882f946e927bc40f
    p861: 5e014a8ddeb6c203
    p862: 674ccee3941f708e
    p863: b4f44681235450aa
    p864: 31b25a0370d0d2d9
    p865: a3a873a79e4d40ab
    p866: 15707629ac181c84
    p867: 616372f6112c1509
    p868: 154683c59307244d
    p869: a08be87b6df52f8e
    p870: a5b2cff02464c0d0
    p871: 4d42b51331342625
    p872: 2ed2ab7d450b0987
    p873: 6418917e3220eece
    p874: 0521673b7c0b0b31
    p875: be2378972d2d022b
    p876: 788eb9751ff60d87
    p877: 4305691f4d467cc7
    p878: 7af31da08563c82d
    p879: 39bdcb0c922a5858
    p880: 3750273e53c0acaa
    p881: 69c4a814fc2dc624
    p882: c08ddbff044d0924
    p883: 1b5bf14ee5d08be6
    p884: cc5f0ac9d6d54ed3
    p885: 1d4a2ccfbe345507
    p886: 34774adee2ce5a45
    p887: 684eef5c4fe0d8f1
    p888: c319c6b4ab8a9de7
    p889: 8e7b1b1c2396ac91
    p890: 6fdf5b57bd822c85
    p891: f801fbfec19a5115
    p892: 30e2b40e59c7bd4b
    p893: 8aede315c54280d2
    p894: a09e9cf9a1c58d30
    p895: 78406fe0bb3534df
    p896: 7cce653bc8b83aa3
    p897: e5ce139fa30d38b4
    p898: a0c7815f28ad819a
    p899: 40b5cc6590e98671
    p900: 0e4f196fb2dd4d10
    p901: ee54409bfa005180
    p902: b97d65cc2b064b7a
    p903: c724639c0f7bc3b4
    p904: 0ed7c3cc556293ba
    p905: 315e961dcc24b1b7
    p906: 34237db26ca2f39f
    p907: 3ad209cb3f600db1
    p908: 26db729beae94244
    p909: ec553a19016063bd
    p910: 499cae5f368eac5b
    p911: da9fdabf44f2ce41
    p912: 8dcc6e1b1d700861
    p913: 8e128071362104cc
    p914: 2878d9d6fa813268
    p915: c9c6319c60394b87
    p916: e5784ef935f71727
    p917: 12f63eadc04a7ac1
    p918: aebc12ab90e43bde
    p919: 796fc5b4397b692d
    p920: f4fec302070a796f
    p921: b3bd7134ea8c7753
    p922: 7d16c4669dbc48d5
    p923: 267a62bc12d603bd
    p924: 6fe9f2ccef858bfc
    p925: c432fe495031a66c
    p926: 9d3274d97b034d59
    p927: 572cd16cc76aa2de
    p928: f0f0abba39139767
    p929: 88edd5f6abaa5038
    p930: 5a6a93e466f286cb
    p931: 7ae3d61a56b5792d
    p932: e5db93dfa39aa9d7
    p933: 546f65b22fe5a769
    p934: 5070d7701ea95342
    p935: 60950b14e90701c2
    p936: 5ad2588af0d655eb
    p937: 02b8603123c826ce
    p938: e76975c547753b99
    p939: c27722889a90ae38
    p940: 303f279a96351f4e
    p941: 62bb5c714bb5554c
    p942: c1ee27cbca62bf71
    p943: 0e38908c8d00c3cc
    p944: 682e729b6aa2264c
    p945: 566d4ba13a40caf7
    p946: bd47d79801b0ae26
    p947: 33dfba0eb9ce1d54
    p948: 202df4ae689838b8
    p949: 995f6d15888d65dc
    p950: 6f05a248096cf53d
    p951: 4bd9cf5f259e7f7f
    p952: be1cfde478700794
    p953: ec349cac34527f44
    p954: 16656ca403db645d
    p955: 782160ecb50a1745
    p956: 1fa66b8b93478dfc
    p957: 01379a76339d30af
    p958: 8589b361c336c444
    p959: 4cd4ab1475ad3e68
    p960: d5c2e050b95ab69f
    p961: 2a03cd35118f5f62
    p962: dff59f9202408dbd
    p963: 63df0aa51e0e41ee
    p964: 0ffd73f292edd757
    p965: d29465e114d54e26
    p966: a260459b8bcf9ab8
    p967: 61b2b97fe1cb6e87
    p968: 179eaf3f7c7442d9
    p969: 2a5641b6feee230c
    p970: 54c37e62ffdce89f
    p971: 5f1b5e2d147e859e
    p972: 4f737ec75f7686e1
    p973: a7a2d80117f82fb2
    p974: 0d1ac4bc34720d36
    p975: e0b403e5ab9d015b
    p976: 0612fc97385c9675
    p977: 241bf3f34bbb8b96
    p978: 38456e2a14ff5807
    p979: 5619ea3ece8f7e12
    p980: 1d4e6edae5d12066
    p981: 830f2febd3e36b8e
    p982: ede9068ee034108f
    p983: 7f5e90ce0ffe6222
    p984: 39ff9a4ed072f0d9
    p985: 7785cfd2d0e4956d
    p986: b652e89bc74f8a1d
    p987: f3f0b827ae405012
    p988: 17261c38c6a8f76b
    p989: 386c9cb0b1671062
    p990: dc692e4e71b9e560
    p991: 95685c1499a1eb96
    p992: 4a1bb146adc30a84
    p993: f826623ad586069f
    p994: ef001e16b2b6108a
    p995: 576bec88472388ee
    p996: 0f4a630ca00ec4c8
    p997: 3bda768500962cb7
    p998: 72557b44fa143fbb
    p999: 2dc5025d93d63965
    p1000: bf023899cbaf17d0
    p1001: fa4668c68a9f9c55
    p1002: b66c0881ffaf67c5
    p1003: 2ead2fd6fec91fb4
    p1004: 5b8bc4b89c2978dc
    p1005: ca60606b0896e426
    p1006: b26eecb1d98ff981
    p1007: 3470ed4b4b3aea29
    p1008: 1bf561439d433509
    p1009: 40b1e3fad2b7430e
    p1010: 067db3e9759455a9
    p1011: '4881220290711330'
    p1012: 1baf8811fa11ce53
    p1013: ebe71c8c9670b929
    p1014: d08a8fded09a9fa9
    p1015: 3c12afbd85438369
    p1016: 51585f6ac269c971
    p1017: dad0d8c8224cdce2
    p1018: 5c74a8f1aef4aaa9
    p1019: a96b54d13ce9e923
    p1020: 15754bdd57730ed3
    p1021: 3bea98dd7d039b62
    p1022: 7e518dd1433f2c08
    p1023: c7ca96a8d3d05306
    p1024: d085f20ff0fd41f6
    p1025: 22a63a766adf49ad
    p1026: 8db357c7e44350b4
    p1027: b67de793ae998e60
    p1028: 5f321773f29abc27
    p1029: bec7cf64c171749d
    p1030: bb7ffeb8cbc49ec0
    p1031: 1d60598cc7999e85
    p1032: 209fb82e262a27b4
    p1033: 7b79c221769236a2
    p1034: 9f68b2188d4f0294
    p1035: 58cfc7501146a94a
    p1036: 0c7515d180ad5c31
    p1037: 8734ebf72dd6d367
    p1038: c9817b6b3630c3cb
    p1039: 53a10cda9d1bc391
    p1040: eb3f036e6949286f
    p1041: f2cd01263c13bce8
    p1042: c882be83baf46ba0
    p1043: 6839c4b2f461e42b
    p1044: b2a7b1b10b3f5feb
    p1045: 1964050d915957ac
    p1046: c6a807146888d0f7
    p1047: e7e40df0d0bfa0ac
    p1048: 3b05f13799a42d22
    p1049: 6113abda87fd5ba6
    p1050: d1d11750c9ea3fb4
    p1051: a3346057769dce50
    p1052: 45c44db3d3ff3e41
    p1053: f313e4d682a765bf
    p1054: 85195f072ac941ba
    p1055: c7889af0c0b162d0
    p1056: 60ac0fe63f57ebdd
    p1057: f6fccafd8a964edd
    p1058: 4a4a36614a73d908
    p1059: f2ddd18ed6024021
    p1060: c79f8285a025a132
    p1061: 9fa7f4f48e30df99
    p1062: 609ecdb62cd97a64
    p1063: 022fba821f53a85c
    p1064: 49433b0095e13325
    p1065: 559cecb7b5d73221
    p1066: d6aa0cfca8d3c675
    p1067: fcaa7eb6c6f07838
    p1068: 308e9a20e8dea7e2
    p1069: c23eb42369aa3d83
    p1070: 9a338a5b0ea8a3a8
    p1071: 03a59e3c2da8eedd
    p1072: 7686b93e7d7398bf
    p1073: c0536333841c46f4
    p1074: 8d0c01e72205d4e1
    p1075: b69211bb0689f4f5
    p1076: 744353ed97344e63
    p1077: 92fcbb22c7193e34
    p1078: 00c637d2fd016f69
    p1079: 687c2c90643da04d
    p1080: b61abb5d50e076df
    p1081: 1b64ed9a67448fe1
    p1082: 4ff803e5e6d57be3
    p1083: c68b3f947ec3739f
    p1084: fb2bb5a3f706e08f
    p1085: 909a6e49445950a0
    p1086: b4ca590fa8287afe
    p1087: b941294ff731cf44
    p1088: 670e8d68302ad97d
    p1089: 267a5d6ad0811d4b
    p1090: ccec608f1cc24541
    p1091: c85cda8ea56d533a
    p1092: a48e49c93f635826
    p1093: 1dc3f2d590ffe1ff
    p1094: f4d6a950030596aa
    p1095: 4a5df6b3e36131de
    p1096: 27f0a3b58f008308
    p1097: 6e2bb9c3a9b81475
    p1098: 45584be3338cfffb
    p1099: 744b96933d02f85a
    p1100: b6dd552909238f06
    p1101: 4fe8a653051b08c5
    p1102: 9279e9c5c74d862e
    p1103: 1afa6d3152108f1b
    p1104: 5eefb386937ae397
    p1105: 7f337e338346897e
    p1106: 2ec21b62bc44a947
    p1107: 1fc8757814ce048f
    p1108: 02460f3c06850808
    p1109: 2d94c80d43944e26
    p1110: 68676a6912c1307b
    p1111: 6ee35bd236b925a1
    p1112: 603e22525aa9e3fa
    p1113: 54dce78c2b675c19
    p1114: 9dba5988a19c0150
    p1115: dbcdd56dd7088928
    p1116: 272b565c3756d198
    p1117: 7bd8fdd424616dec
    p1118: e90bf0a6bf90c7df
    p1119: 41f6f03e62a07380
    p1120: b9d8c2b39340a2a5
    p1121: be91ec58cee0f24e
    p1122: 6f321313bd7910b4
    p1123: 0a1cd120261131b5
    p1124: 2ec5b6e17f30cb33
    p1125: 351fb745fbdcd38d
    p1126: 45178a6308a9546e
    p1127: 77401344f703d156
    p1128: dc41792b8f60ef6f
    p1129: 70b9a29fb08a9b1f
    p1130: a662899c74152bc8
    p1131: 6d7d8a29a5339cd2
    p1132: 11addfa234094789
    p1133: 61289aea4e069867
    p1134: 99d96cdbc334d713
    p1135: 36a4ce45946d9556
    p1136: 0a149f6534a281b6
    p1137: 922ee859ac28e13f
    p1138: 13a1647980f8566f
    p1139: 81997c2815c3963f
    p1140: 56ff454619f7417a
    p1141: 0ff01584f5d45626
    p1142: 8d6c642ab84211c0
    p1143: 5cebd6c38263365e
    p1144: 02183d235c71b431
    p1145: 6a2e5c7bc3cd8e59
    p1146: 31d94c8056a12e29
    p1147: fcbc1264403e760a
    p1148: 31471a0b7091752a
    p1149: 640c136e27a60821
    p1150: 69893b33835d6df4
    p1151: a408380c657b51ef
    p1152: 84ae4f3f12c00e82
    p1153: a0ddecfba49a9ebe
    p1154: 4d63d2a309c3d169
    p1155: cb97c24fc4c3d957
    p1156: 4085405840d04404
    p1157: 86bb286f87db4afd
    p1158: c4219caa866a0bbb
    p1159: c66438cbc900e500
    p1160: c1d4f50acf1c01fa
    p1161: 96eabac2b911f988
    p1162: c3c1d45bd7e9eaa2
    p1163: 1ccff7ac6652dee0
    p1164: e5ecdf3400628e90
    p1165: 98840505641ce8e0
    p1166: 8ce5a4c9bb1d223d
    p1167: ca44efb51abd1ca4
    p1168: 9550f05bd8ecad0e
    p1169: 966a5b02d7bcb20c
    p1170: 107b3d1d53270118
    p1171: 8e6d308bdf75f0a6
    p1172: f275558ee0734c37
    p1173: 3e7ec66968cd2fcc
    p1174: d4b2b7ef270e08e8
    p1175: 5e80e8ae38cc6dc7
    p1176: 5c1dec231c5365c6
    p1177: 663d062b0f0392fb
    p1178: e29898e8d97e38bc
    p1179: 9c42a1ea15efe15c
    p1180: 44cf3560a251f2ac
    p1181: 54c9ec5fa22b97d5
    p1182: 546f5daebc502e36
    p1183: f332a9018db157dd
    p1184: eaa9603d21d73ba3
    p1185: 14a43e586d8ff305
    p1186: 3acbccf418fa02f4
    p1187: 33c2b29ec074ec35
    p1188: 479535906ac7939b
    p1189: a32051d08b85bd63
    p1190: c59c451653855e06
    p1191: bb0f0ad9b71d96d1
    p1192: f640b4155fe3705a
    p1193: 53fa3b68e14295cf
    p1194: 21b5eeab2696548a
    p1195: ac7cdb48d330f8d8
    p1196: 1109992d6366243d
    p1197: 66a9a76dcf5962ee
    p1198: 65b8134304d18c00
    p1199: 834b844143ed3300
    p1200: c4e8f650f1f8366a
    p1201: b45e10e85cdc3316
    p1202: a0fe279c2e21b4a1
    p1203: 1b178df777b76d69
    p1204: e2dbf3c9abe44fef
    p1205: d8ca0bf980062459
    p1206: 29b78bbc2704b7d9
    p1207: c1ff8ada6a53706e
    p1208: 6e58e9c3b4aa560f
    p1209: a3923229a2704939
    p1210: 1b83ddb10cf39731
    p1211: 1e3382dcafb1a610
    p1212: f88d45b1c6482cbc
    p1213: e681f21317fdabc0
    p1214: 73c1105b0b68195c
    p1215: 6c9f8e803ae88f1a
    p1216: 501618d7ca9d5e1b
    p1217: 9213eeda3b1d84a8
    p1218: 310a3b1a0bf4a57e
    p1219: f4415ea8c113e8b6
    p1220: 7dd4fb9302896688
    p1221: 08259eecb8885019
    p1222: c37a5dafff2daa80
    p1223: 6ed6e0db6dbbf084
    p1224: 0247dddaed2ad55d
    p1225: 70db712aa864f7ba
    p1226: efe3aa62b15788ac
    p1227: e957ce0868bc9fdc
    p1228: e69933207e4f9523
    p1229: d412ee741c854527
    p1230: 28c8fa07d22355ab
    p1231: 38de0c7508c32ac7
    p1232: 9a7de7dd8324b9a9
    p1233: 9070d0f286b53f6a
    p1234: dfafefa0506fc4d7
    p1235: 59f3b694925314d1
    p1236: ee84bc5225e85dbf
    p1237: 04bd3c50c35466d2
    p1238: c0c55d28417193df
    p1239: e08540658655e8cd
    p1240: b00d32f4af3af79c
    p1241: 4693c54c4495b642
    p1242: 390a2c21fe8e6e9f
    p1243: 9ed20cb809052239
    p1244: c2eee137d1fe7447
    p1245: 0b9df96f3cd8577d
    p1246: e6ce6cb399f7d4e1
    p1247: 946f363a5b47731c
    p1248: 695466822987500d
    p1249: b4acaa68c20df6c0
    p1250: 642ead69f04f9698
    p1251: dee7575b94521728
    p1252: 36735abc61dcf705
    p1253: ca2adf083d06de8d
    p1254: ed0199d117c8c17c
    p1255: 7a2930557addf78c
    p1256: 7157b3bf63593e3f
    p1257: 256f9c04da6eacac
    p1258: 81b2f8b7381093bd
    p1259: 567852924a26e832
    p1260: 1547fd00a8aa17a9
    p1261: eafe226f5b0ae7b8
    p1262: 5bd7f6619e72a485
    p1263: e4a2e5bf84b350fd
    p1264: 2277923a36d62b4e
    p1265: 6ff3fba5832b44bc
    p1266: 2eaaf33b60bf5685
    p1267: aac14c643123ed23
    p1268: f951cb66e7fec08e
    p1269: 0a047c6081daa891
    p1270: ed506cf2acf1b4fd
    p1271: dfae15188afe5892
    p1272: 8a88a8b6395292b3
    p1273: 1d9ea10e58562e8a
    p1274: bb8487751a3f83dc
    p1275: 82ed7acf183147b3
    p1276: fd65c960cb0aadf3
    p1277: deafced46b59ebcd
    p1278: 6d38f049d4df08ac
    p1279: 6dfb634f665d6e80
    p1280: 3cc1dc0d876d5d51
    p1281: 7633d9c04b6453a4
    p1282: 5e1cef37adc88686
    p1283: 004a9611fcb2b59b
    p1284: a3a5c7f72539e3cd
    p1285: 1dcbd8039a8752b5
    p1286: 96be0271cc4ddc53
    p1287: cc818c3adeb2de98
    p1288: 2fcbb859e0620db6
    p1289: 10933d0cf506fb2f
    p1290: 6137e4ed2b58a476
    p1291: 5c0c39e26759758a
    p1292: eadc56f0d012019a
    p1293: 26180261bb9d4d7d
    p1294: b7f47536bce55e7a
    p1295: 3590734009db7ba8
    p1296: c4e8e64b66e69884
    p1297: 4f5cbe62f29cb44d
    p1298: 9cefa2406d27600b
    p1299: 6eb1ec0cd021d130
    p1300: 88a1553eef0c8695
    p1301: 40bcad5815015035
    p1302: 844c2ab39a83f075
    p1303: ea89c86d7d5f64c7
    p1304: 8312ec51fa9573ad
    p1305: e75a00730c9eedcd
    p1306: fbb7a7d74b5923e3
    p1307: 4cb30c1cdd8592b4
    p1308: eaaac4de41c87fbc
    p1309: 1307d4baeaf1285b
    p1310: a8da276771baf160
    p1311: 7a96ea895b54e31d
    p1312: 7b1dadea9b12f801
    p1313: 570bf0286d3e1905
    p1314: 42181cf925cb9303
    p1315: c00dea9be313a67b
    p1316: de73032c191a4e5e
    p1317: ae6898efae579249
    p1318: 25329fff85e01d35
    p1319: 60b553a123fb80fd
    p1320: a55ce1c3d29b1cd7
    p1321: 65e0679cc61d3359
    p1322: 06fe52b02dfb2eff
    p1323: c6adf94cb6b5cb10
    p1324: cf91a2f106ae71ab
    p1325: e003a99d2396f696
    p1326: 0b6d59f202ca6fe1
    p1327: 869d134852bf6150
    p1328: c65a3ac2e704c741
    p1329: df5c17b14fcb5a31
    p1330: 0bebe65794a02982
    p1331: 19156f9d296dd3fa
    p1332: f0d293a1b00b51b6
    p1333: 688da6f94de7daff
    p1334: a1620fa18364ee93
    p1335: 5df6caa0c19a3cbb
    p1336: cb2b34f7fb3852fd
    p1337: e92367f09dc5f54d
    p1338: 7fc5eaab5625bab6
    p1339: 7e843cf957668db3
    p1340: d8565403e176c024
    p1341: 5fea5c04476f0117
    p1342: a355361543f2d637
    p1343: 6f25fd32ac0846ce
    p1344: b74775ea0497185f
    p1345: 53b581ce1fc274db
    p1346: 627deae684c9f5d4
    p1347: d5f6b62ec43262e4
    p1348: 989bca4441e895d7
    p1349: e553a151c2ac7a84
    p1350: 0ecd662981e3f973
    p1351: 362d09ad7bb66572
    p1352: 16ebb4b33f47a8d6
    p1353: 72eed4aea1fa0c32
    p1354: 60f2305f3a688b2d
    p1355: e96c6158a2bfd2a5
    p1356: 32d696913573f4dc
    p1357: 78a57e81efe5e1f0
    p1358: 7a40c6aebd0dd7fe
    p1359: f60ae8e8229ff27b
    p1360: 6fbefea648f18ff7
    p1361: bf1b0645d49c17ff
    p1362: ddc6c53b7c6b32e5
    p1363: 32f21cf6f14fcac4
    p1364: 0f08bb7ab42d92d9
    p1365: b9e9480cd3bd1dc1
    p1366: 014fa94d4dfa6f39
    p1367: cfe658359840c360
    p1368: 2bf2eef0adaa17e9
    p1369: a6458b192d6b68ea
    p1370: 263fcc403e6575ce
    p1371: e427be142a6f86e7
    p1372: 3840865e22a67eb2
    p1373: 82bfa885f00c97b7
    p1374: 40ed3fd0f274b715
    p1375: 48e8e8d35d03b5a0
    p1376: 9ad36e6107fe81a6
    p1377: fbf77c2cf463dc16
    p1378: a7c0d87de550e311
    p1379: fcf23412315ae008
    p1380: 2c5089c3d31d7b71
    p1381: 4740e0c6ab47a392
    p1382: b43cf43824166635
    p1383: 589f757da78c6f17
    p1384: c3f496f4bb401410
    p1385: e9ed3e10cf83a0be
    p1386: f4dc595cf3ff3ced
    p1387: 551138e45ba78fed
    p1388: 29f67fbd97630253
    p1389: 0ff354bfc4b1dc11
    p1390: 5b4797758b7d8b97
    p1391: 728a670a3cfd6a96
    p1392: 055c162a539b1137
    p1393: 89d43862355c0e8b
    p1394: 4d36ec46420b737f
    p1395: adfa65214eef1b65
    p1396: 72e0cdab7434a4eb
    p1397: 59a554deb26a9e4b
    p1398: f518cf2e7835763a
    p1399: 42a92d5249ce3994
    p1400: 36e10cafa14b20a6
    p1401: 1b10b4d9933f307f
    p1402: 1e7c1a052fd540fd
    p1403: bbeae0f026d22314
    p1404: ca24aea8e6d63034
    p1405: c19e3b0dc6be5dfa
    p1406: 64f80a0f89e2e15d
    p1407: 8404b25146526a9a
    p1408: 339ffc30f6fd939b
    p1409: 608d01564ad3b4ce
    p1410: a4ea711c366c1c05
    p1411: e547b16da35cdbf7
    p1412: 3985d73b2abd4084
    p1413: 82af71830e9d4aaa
    p1414: 6f16fa66291048df
    p1415: 45c74fc1393ea9d6
    p1416: 5843654f42068f26
    p1417: 7e5d6a187f1d3c8d
    p1418: d798ccf8ae936fe9
    p1419: 4049aac89551aa22
    p1420: 663b1c1a7e98075b
    p1421: dfc21c430aff6774
    p1422: 93757d5d8ca015ae
    p1423: 03e775fa8e826fc5
    p1424: ad4ecf65ca8a2cce
    p1425: bc625fccf9ba7f78
    p1426: a10c52787c6eb8a4
    p1427: 246cbce29c9483c9
    p1428: a78c7d422ef565ac
    p1429: 52e8d60f9c2bf76b
    p1430: 4524c1bd428bea30
    p1431: 9d7d043a5a135370
    p1432: bae6d2df2970007a
    p1433: b1d4717fe44039e8
    p1434: cce19fd0bb9eebf8
    p1435: b6584dd76e832b75
    p1436: 37c7840a0b6de913
    p1437: 079459394aa3b142
    p1438: 44adef2761b30aa6
    p1439: d439dc0e33d97218
    p1440: ff122e0e59c6f54b
    p1441: 61f50b2a17ddb149
    p1442: 7528e873555fee9d
    p1443: 944f935aba1484d9
    p1444: 2fbdf3836d46a32c
    p1445: 2fb27920c8aa142c
    p1446: c6845f7e2af60a91
    p1447: 71843cf2f0cce96b
    p1448: 45180da0db8e5eee
    p1449: 0f9c82fd184fb831
    p1450: 03eeec534065561f
    p1451: f4c4dbcdc9851d92
    p1452: e72823bc3ef3eaa0
    p1453: b140322f2d5610b1
    p1454: 4ca8eb444cbd68b5
    p1455: 4702b904cc119e66
    p1456: 1de7ae9ac7d682e7
    p1457: 6317f80d09e4aef0
    p1458: 40fc67974a9e0af4
    p1459: c4a3a519751c93a2
    p1460: 7093ddad933bcd6e
    p1461: b77fcbc2b3e1e319
    p1462: 2f930db50e1bc662
    p1463: 01dd7493e920a006
    p1464: 61463cbdaf374f5c
    p1465: f246360a53bc5563
    p1466: bf02c7d283e5dc83
    p1467: 3c6e236c91097a8a
    p1468: 86f1e3ef946b9ec7
    p1469: e50afb53e97cde7d
    p1470: 89fd6affe442bda9
    p1471: 375d1e6e63a1cbf9
    p1472: 2c2a08d870034079
    p1473: 7eef811e3cd30614
    p1474: da7ece3a75fc1e6d
    p1475: 7d2b34ab868fa7e4
    p1476: 3c5f8885a14a0056
    p1477: 26c38cb132b1255e
    p1478: a79087553d8ef9f8
    p1479: 6a731d1535bb8555
    p1480: 2917742e98d962c7
    p1481: 71b9a0109d12bea1
    p1482: 02b20f3703ddb153
    p1483: c339face0eeefc4c
    p1484: f42b2447439ccde4
    p1485: 508185f845a7619c
    p1486: 22a6a06f4da2bc08
    p1487: d93a7ec3a8e0cad6
    p1488: 63d1669fc59687ca
    p1489: 4355d5e0532e5811
    p1490: c8ca1cc054c94b24
    p1491: 73824e341b1db59c
    p1492: bb40d544e4880016
    p1493: ab5932f7e10720cf
    p1494: 6f6b46d8ffae551b
    p1495: 99f47f7a29d0f0f4
    p1496: 5ce4e4fa239e0032
    p1497: 91aaf4d60eceb7e5
    p1498: 47a5b98bf0d27054
    p1499: d667fe4b9fdbb96b
    p1500: 3bdefa337869ae24
    p1501: fd4cfbf2d272b28c
    p1502: f229c28cab86f38c
    p1503: e45d32b5aa19e64f
    p1504: ee2f982a31d7b2f7
    p1505: 3ad045f9fd83b751
    p1506: d0387233c2a5e820
    p1507: 5fec30d02325a9ce
    p1508: bd23a5759983d84a
    p1509: 2e144df6d9d09a4a
    p1510: e6a889ba64876825
    p1511: 0b917bdff51da2ea
    p1512: 8fe6e61cadd4b819
    p1513: 25bd30c67c1294a6
    p1514: 9d37d602d061e186
    p1515: 63d3c53cf2d0dae0
    p1516: f636d0da2cd740d6
    p1517: e2c6239bc7b9b784
    p1518: f5a518ed7ceaffe8
    p1519: c0993b899bc24a1a
    p1520: a85307e847ea099d
    p1521: 5f8f7f19fceae05e
    p1522: 3a4f8225a557c489
    p1523: 1f7c6878ff7b116a
    p1524: 6f7c5c75dce0cd4a
    p1525: b131817648fc96dc
    p1526: 1e30a9a899c5370b
    p1527: 4215bfe2886a1b87
    p1528: cb7d00e6ffde10e4
    p1529: 7136f93cad8e1bab
    p1530: 950bacba9237e498
    p1531: af42e24e9881be35
    p1532: dfa833a5d23b9297
    p1533: b6da81e622d728e6
    p1534: c9202a502899923e
    p1535: b9fa25174b487460
    p1536: 91678dd8467e2ac0
    p1537: 6dfc994d87bbfa9d
    p1538: 878401d14b7e1f5c
    p1539: 72c77b47156ef7e8
    p1540: 444eb4b32cebedf1
    p1541: 0c79a9710ae6f37c
    p1542: 35fd3b4f58ff0a5e
    p1543: a32760f94d2181c8
    p1544: d60f84b0cc8598df
    p1545: 4dc35bdd5a91be7e
    p1546: 3d866ec59ff142a4
    p1547: f77217506b313c23
    p1548: 3f5b0d0767bbe714
    p1549: 02cbf6d7265649e3
    p1550: b0e9692f02612d2c
    p1551: 7099fbacc428cea7
    p1552: 9f028d8959ba1756
    p1553: c24a2ee0f4a14148
    p1554: cb025964e0529fe7
    p1555: 5dfefb8bb9dba60c
    p1556: 77c8a4d7c976b741
    p1557: e35e8e142d7bb2dd
    p1558: fd879fde0a52c9c0
    p1559: 45e5b6f9ce10d695
    p1560: dda68a7f70e3af7e
    p1561: ba95600a13164785
    p1562: 2c0742f2109d2e38
    p1563: e38c2122520b396c
    p1564: 6596904a7d36708f
    p1565: 8a4cc4a8f05217b5
    p1566: 4adaee3485013d00
    p1567: bc8223687400c24c
    p1568: 237242816f7f5681
    p1569: 2dcad1c68b8ecf60
    p1570: dd8166126f040279
    p1571: eeb805acb5e70d1e
    p1572: b3eee295f3168e7d
    p1573: ea2741a4adcbeb76
    p1574: 792c8ec751815658
    p1575: 5ecb943969ae72a2
    p1576: df79a68fad8de37c
    p1577: 067cb1ad391602b0
    p1578: c4ea12c5f63bd8d1
    p1579: d422f8454a57a8f0
    p1580: 580576aebdd54aa1
    p1581: 219c3791a36c4610
    p1582: c9efd39b17178635
    p1583: f3f08582066ae039
    p1584: 4b4c14ebd3896199
    p1585: 5e78a0eaba48e27e
    p1586: 89c2c64779e2dc7b
    p1587: 6e366fdbfa5c998e
    p1588: 531c1d975f766fee
    p1589: 6534d37273bd14c4
    p1590: edb9a5a0bb2e9ffd
    p1591: 27d7b37dbac1a9f5
    p1592: 8e0a784d573aebfa
    p1593: 550895804b5a275a
    p1594: 3b2d63bde44f8be2
    p1595: defe3c8af286773c
    p1596: 06a95b092297b743
    p1597: f44844d6d06bbf17
    p1598: 6ac0a88a720e46cd
    p1599: 493ebedabf5c209e
    p1600: 71cd9bf35375f255
    p1601: 19aff5d619dd4d20
    p1602: 6cad7b30dfa0eb35
    p1603: fbd25e5a09c9108a
    p1604: 47605a979f7df201
    p1605: bff21d30a0a6efa7
    p1606: 74f9f67b364c9ae5
    p1607: 4d96b9de9e71eec1
    p1608: 6efd00d7bee54cc1
    p1609: 08ef83b3d595fedc
    p1610: 53376fb67ab9085c
    p1611: 0ab33ed3adbf0006
    p1612: 4b67b06af2cf306e
    p1613: b6ddf808593cada1
    p1614: dfaf7df6c3720450
    p1615: 3a52bff668faeb76
    p1616: a4d2bc45b29538f7
    p1617: a1d7a1979e40608a
    p1618: 90cdf6ae303e4726
    p1619: 72edef4328bfc806
    p1620: bec4468d2eecfe56
    p1621: b90bd3ad41550d11
    p1622: 1775e1eeca4085d1
    p1623: 0566667dc6f6b808
    p1624: 3475094d0e5a4dfa
    p1625: 141248e5b2b50e61
    p1626: 09a83c6e212e99cd
    p1627: f8f9822a2751bc5c
    p1628: 1edfa9c099aea2fc
    p1629: 83299addc11cab8c
    p1630: 25b9eac9e14f8d08
    p1631: a6c5a72583d9855b
    p1632: 8062f81ae36b815c
    p1633: 367e0bcda706bdfd
    p1634: fa27eb72e8d10175
    p1635: d6295e877f9b56a8
    p1636: cd2944ac258c2cb6
    p1637: c43f087994d4f259
    p1638: 14a13a6736731e4e
    p1639: eb3cfd428c2173d5
    p1640: ccda8e43de0e9f32
    p1641: b07219f2d13d44ec
    p1642: ddf615c0645c47af
    p1643: 4a0293a7a8ee3540
    p1644: e6e6c8d9c2f7244e
    p1645: bccf176684f99033
    p1646: 5279a5f35d6fa69d
    p1647: e3e228930a8169c0
    p1648: 35c311db25ccf141
    p1649: fd669aee81ccfeca
    p1650: 5212e2d364b01615
    p1651: 36c9d460fcaefae9
    p1652: 2a5ca97d46b68735
    p1653: ef5a2d7f64103445
    p1654: 5572cb2fb92ed292
    p1655: 8e158cf91ce85441
    p1656: 6609c88e0e2d2242
    p1657: 32bf1136ecf96cc5
    p1658: 04f0828dbe651001
    p1659: 51d8c47e1b6e9b7d
    p1660: 7e6c1627960d135a
    p1661: f818d9cbbe24b4df
    p1662: 1343bed0466f646e
    p1663: 777f1d23763219c8
    p1664: 79f62519e9adf190
    p1665: d382c36b74e59c25
    p1666: 64cb524eca988982
    p1667: 596002cadbd5cd69
    p1668: b3297cb85cba179d
    p1669: 8b2336acaea48927
    p1670: 41c0d377a63d3b7c
    p1671: f6f1ce60ab6d590c
    p1672: a2edc9e43a03457e
    p1673: afe5157b9c49b675
    p1674: 8716bae66b2d31a7
    p1675: bd5741ac49f3b18d
    p1676: f29e938582702982
    p1677: cba29ab219535a24
    p1678: 886943020d5980e6
    p1679: d403ce77a37ff415
    p1680: 5827c9b5fb39ee20
    p1681: 6f7f27fb11fd4006
    p1682: 4256cb2387d2de13
    p1683: a0f91981bbc3de13
    p1684: 203e0b57ebcb6d47
    p1685: 3eaf52c9621a6964
    p1686: 97bea80b1a31dcc1
    p1687: be47f5d54981cafb
    p1688: 7c18be3cc1c12571
    p1689: 9df3a50ba4be8e75
    p1690: 5ccce623434e83bf
    p1691: 61ec1140726a1b35
    p1692: 0eeaaf637b22d4a4
    p1693: 319539973a4ea6b4
    p1694: 911e30ae766c600c
    p1695: d03e862a6606544a
    p1696: adbbe790e76b3c49
    p1697: 10625a49d9eace4b
    p1698: 5d7a5dece5681098
    p1699: 2e6d59d985270aab
    p1700: eb3c50e531f24306
    p1701: 027abe73cb5faeae
    p1702: ade4546f58e75d5c
    p1703: 04f8d2288b4c7c0c
    p1704: a034348bc8339606
    p1705: 3fed068c405b3c05
    p1706: 5dddf576ad9b9242
    p1707: 20a07f511edf6994
    p1708: 1e932331dad27a84
    p1709: 7ef33d6c58ab91b8
    p1710: 0cd7cfba090ffa6c
    p1711: 26f6321023de2874
    p1712: f03f101592356dfb
    p1713: b0a5178f07a19141
    p1714: 102570c1517fc580
    p1715: 70aa0fb5a8a3ac25
    p1716: 38a500241b8ebaf0
    p1717: 7282923b02a0dcf5
    p1718: a1428daf17baaa1c
    p1719: 557fd7c60653d9ec
    p1720: 1caa573e1bf15246
    p1721: 9ae088c81081d17f
    p1722: 0d7de1b600163eb2
    p1723: 101b6e46d7f002ab
    p1724: 53eb448e2afb59b3
    p1725: 3d6ba4dc26d0db50
    p1726: 261cc75eded6b0b4
    p1727: d02ee4a154f8ff54
    p1728: dcc5002e5e971143
    p1729: 780a2726b29cf243
    p1730: 57e52680cb66be8a
    p1731: 03dcfa1c1be5229f
    p1732: c75391bbd67f1f1f
    p1733: e377cdcef2e99516
    p1734: 4de3bfc0a5d0e8b1
    p1735: e56b109c8d5bff2d
    p1736: 3286644b0892ff2d
    p1737: 535f56b43e6d890e
    p1738: ec39ad7197358e97
    p1739: 2604b3d2bac11f61
    p1740: 3432ff49746c4f0d
    p1741: 1e292c11263816e6
    p1742: 77f2abd15212cf72
    p1743: 0a21946c2dfd2b96
    p1744: 5a08c7ce215f350b
    p1745: 07f34f7c7577fc32
    p1746: 2f807c4c48c71c2f
    p1747: a44c65085755616c
    p1748: 897ab18a92842ac5
    p1749: a4adfda5f4c7f2bf
    p1750: 1f89ba7599bea326
    p1751: 4bc31ce3e03346a7
    p1752: 647899233173abcc
    p1753: 1a5fd3b2ac301f23
    p1754: 52c1a098facea478
    p1755: f250c7cac402f026
    p1756: 0c6f8120122f2118
    p1757: 537053f13054fa2e
    p1758: 6a644b1791f310b9
    p1759: 41c6b3c01f05fab1
    p1760: 1675340149fa880f
    p1761: f0c1850da112aa6f
    p1762: 1d35be6473706110
    p1763: 16f8c9adbf5a5c2f
    p1764: 00d98f9f3e2ea464
    p1765: 14fd2bdac4b23835
    p1766: 2673a688a171250f
    p1767: f2c7d91d5766bd6c
    p1768: f49fa7bdcc1d1c6a
    p1769: 733df81cc4c22d9b
    p1770: 0099b90ec1792858
    p1771: 4bde59dffe5ba5f8
    p1772: f736555bd8cbad31
    p1773: c49d5125ea3d221a
    p1774: 7b3702d8050cc27a
    p1775: 1a5fd0f547ad33b8
    p1776: 4f2cdbfb6c545a62
    p1777: 786ee6c47694925a
    p1778: 7d092cdb9cba4daf
    p1779: ab51d45d3056d848
    p1780: e2ce25544e28e1dd
    p1781: 8285cd3054c56bb1
    p1782: c23ae8b6a72580f6
    p1783: 8974b52e382e2628
    p1784: 8fee5cc944f7aec5
    p1785: b55e3f5fa9d0d6e7
    p1786: a962d8f9ef95a994
    p1787: 376d68e9eedc7b41
    p1788: dc4cf9939867ea36
    p1789: 6419e1e34a6ac7bd
    p1790: c8969a0e849b5fb1
    p1791: bdd8f28ab0591d5a
    p1792: 0986c105911abde5
    p1793: a32cc27e1f20c7f5
    p1794: 79d107fe39d383b5
    p1795: fb5e689a9ede6772
    p1796: 079b3dd39f0cf35a
    p1797: bafddfe9c4286922
    p1798: d83a7fc9087ad458
    p1799: 1ad8a2c03e3be77e
    p1800: bc284cbb8caf6e0d
    p1801: 5104ba244c1b828b
    p1802: c401a62e96d52a21
    p1803: bfbea83298742e17
    p1804: 9b07664841b40796
    p1805: 9bf7c9cd81ef769d
    p1806: 0b3518982ca207cb
    p1807: 7d36f633a9f6088f
    p1808: bcbcc6748beaef34
    p1809: dacc74dbd73fdb24
    p1810: fca24d2ca2219027
    p1811: 04e851daac30cb31
    p1812: d57c54d863637837
    p1813: 602b51ed2de3d8d1
    p1814: d12d203c86d3ba8e
    p1815: 307ea0a6ef883bc4
    p1816: c69551df5932acb2
    p1817: 3ab532397b818176
    p1818: 4bfa776b9fb01461
    p1819: 4eae2018e0bfbaac
    p1820: feb713c0217f8999
    p1821: 1191b00aadc7c8db
    p1822: 7b6ffcfcab9b5a8f
    p1823: 8ce2722153875434
    p1824: 6355d39b5076ab9e
    p1825: 92243bbc2de48084
    p1826: e90c563acd40e647
    p1827: a243e046d70ec80a
    p1828: 71d8390d9cba82ef
    p1829: 12811dcdd94eabb6
    p1830: 40d8b9862823e41e
    p1831: 49dde4512202a206
    p1832: 690a7d2772036b07
    p1833: 06b9b556af496c02
    p1834: 8cb623523cf1c18d
    p1835: ae3c3b600466a497
    p1836: c6e5628816fbd8b7
    p1837: b3127b5009e80a0b
    p1838: a7b784cf02dccacc
    p1839: 388641f57abf1eba
    p1840: dd52ca4bb7e7c7e7
    p1841: fae1881d2e218579
    p1842: 8223d1ae19d7800f
    p1843: 5de1d3c5e7c27ba8
    p1844: 6bc72c7ad7841a55
    p1845: 1580178d055c7c11
    p1846: 479431ae72c92c10
    p1847: 9b54b1c78df037ab
    p1848: 0993bdbc1ec813b8
    p1849: 7acfe5e7fa2f45f1
    p1850: ac024b3f1c870bb8
    p1851: 386f879f556e8467
    p1852: 3242e83e847db510
    p1853: cb6d6e29cf12fed5
    p1854: '2684265756173191'
    p1855: 37890b22afa18038
    p1856: cad9bde406adbbb6
    p1857: c195b90240000747
    p1858: d4463c55d70cf297
    p1859: 2240846dae5e5f8c
    p1860: fcd9e042119ff5ba
    p1861: b538dfbef7016ae8
    p1862: 2a571a82a03c5f69
    p1863: 18e0da6f64b6c7b5
    p1864: 644316e50e4da3bf
    p1865: d3087084f9f32dcc
    p1866: b44e861dea405f3b
    p1867: f067b1e387aeb73e
    p1868: 02537eb00202a22f
    p1869: dc094cf88a6063ad
    p1870: fe7101a22350ceb1
    p1871: f2deb1da5950ecff
    p1872: c3f33e3c78b820b1
    p1873: a5b868ffc0a586f3
    p1874: 710488b90398f738
    p1875: 9410c5422c19016c
    p1876: 54b63f00b0b277f0
    p1877: b61a56644aceaf60
    p1878: f018d94386be2f38
    p1879: 8468d1dd3a15720d
    p1880: 9620d06edab86a61
    p1881: fb2c3a11edcb8089
    p1882: a392514329d44c11
    p1883: 7bf70e78ad6cf2e4
    p1884: 8c4766556fc9793a
    p1885: 5b0e98dcbc1a825c
    p1886: 1804a7a3c746ee5f
    p1887: e54d0128a36548f9
    p1888: 827aed0fcc9bbe66
    p1889: 1a9a0683979d6354
    p1890: 243d2229cc970998
    p1891: 90f3c615852f7ff3
    p1892: d68b4ee9fc84fa10
    p1893: 9accacb440dd5e5a
    p1894: f2bc1753e4511917
    p1895: c85439b592d883e7
    p1896: 31659ccac4a1eb98
    p1897: 539da6503610f5a4
    p1898: 142fb90786848b04
    p1899: 073ddf6f82e35c29
    p1900: b1cbe7a733b14b8d
    p1901: 786d6a35247fc59d
    p1902: d351e28bba843848
    p1903: f6a2ae819c1b550b
    p1904: e3e017d4422fb288
    p1905: 833863acaf518857
    p1906: ab5ed41abac3efab
    p1907: 87d165b1bbb42e11
    p1908: 397ebd067415d0ff
    p1909: cb3c9c287cb1c601
    p1910: 37a468c1ea19428f
    p1911: 276eef5529fae60a
    p1912: e785f7e3405c184d
    p1913: 22d02684822cd495
    p1914: e42255bc1454f7d1
    p1915: a44fa43218d4e8ae
    p1916: 7706e2930a23eab1
    p1917: 0e8ffa9ca992fac5
    p1918: 871c0088636d88f6
    p1919: 4454ab0490c8c537
    p1920: 8e189e1798344a95
    p1921: f814b53980f733c4
    p1922: 7155f7f2de4a1e56
    p1923: 85264d930b3eda4e
    p1924: b98fae79930f284b
    p1925: 4321b8a2d875f578
    p1926: 15021cfbddd825e3
    p1927: eadce94b5707e5c5
    p1928: 6ba704ae88f6db84
    p1929: e4cd099d80e5914d
    p1930: 8e80fcdd63887824
    p1931: d9e80f9fbab8e683
    p1932: da5e8b38f805b243
    p1933: 494a1e58ab7de8e0
    p1934: 80cfd04ebaac9172
    p1935: 86ffc71f268635b6
    p1936: 249beecd9c39b61b
    p1937: 33bff8fb15965c2c
    p1938: 27ba8faf0e9025ef
    p1939: e5a23f599a94b653
    p1940: 4209fd975dfd3eec
    p1941: 90ea518a4d90509d
    p1942: f470a2dc3993ef16
    p1943: 0a31174db16e20c2
    p1944: 45ceb27c08c313ac
    p1945: 35c7d8b1ce0a8144
    p1946: 1dd728a952fc6d69
    p1947: 4d7e98c2dc039d18
    p1948: 67954806c0c69f88
    p1949: 255884adcc595f57
    p1950: fc5f22899486d4d4
    p1951: 1a34eb24c513c0e4
    p1952: 447d97ab87eefb79
    p1953: dbb467a5d2f5ccd2
    p1954: c35ecac9d32ad18d
    p1955: a2febe415b8bb555
    p1956: 9ff8479ad95f0785
    p1957: 30176581916e62a6
    p1958: 8a6b78524eea9a53
    p1959: 3badf09067e00897
    p1960: 85afe2564590773a
    p1961: 09d0455ca71c7bc0
    p1962: 793c27660b163aba
    p1963: c0018afa31157f29
    p1964: 22c076917bdcdb63
    p1965: 5ca69290a070af0b
    p1966: 46d94f223a34eaaf
    p1967: 79fca11c90612128
    p1968: 57b1c76739ebee59
    p1969: 8f5ce730a043ac8d
    p1970: cd68fb6067ce2629
    p1971: ad3b949c6cc544fd
    p1972: 987f3111c3dff146
    p1973: 8822482a24ee80b4
    p1974: 3a512ea9b751fe44
    p1975: a94d9489dab57616
    p1976: ec9ec7cab7b5545f
    p1977: 27a8952c810f9f6a
    p1978: d95f87f06c1b0134
    p1979: 96bb1adf64c40fe4
    p1980: 140db40722352d50
    p1981: 4f87ec11c639b911
    p1982: cfd1baa8fcdd86fd
    p1983: df8d70466a4c33d1
    p1984: 734ba5d67a91cf83
    p1985: ff224c567fd67c64
    p1986: f48f81a03d9b5944
    p1987: 300a663e47878ec3
    p1988: 3445dd34bd07849f
    p1989: 619099fbd7180d95
    p1990: d5b21f0b46e45718
    p1991: 824b12f80497b5ab
    p1992: c15b31d383bbec11
    p1993: ca3cacedb2ca014e
    p1994: 62b7b796983aad8c
    p1995: 23f92f4bc7e2e42d
    p1996: f675046971dcaead
    p1997: a5fceed008842ad6
    p1998: e47c0f6645daf133
    p1999: 5a772e67228f5961
    p2000: b43eec3776b69147
    p2001: 8f469c7d61cac7ac
    p2002: 5aede7071542a387
    p2003: e593dd599fbea2a1
    p2004: ab5c44127ce81cbc
    p2005: 8ae814d09998fd41
    p2006: b4fe906cc0d9e7d5
    p2007: c114c707a42d63b4
    p2008: 8b6dcfaf1020eae4
    p2009: 1f8dcd8be88e68f4
    p2010: e4ff8148ed98b394
    p2011: 4f36fa5e0da7ff81
    p2012: a8c44a27bfdb626f
    p2013: 8a96a80f343b7c54
    p2014: 26c98b7e1095128d
    p2015: 3dc44233153a2907
    p2016: 28f1e14eb9f1ffe7
    p2017: 07d4b28e5eabcc3d
    p2018: 4856ee2c1a4c93f4
    p2019: 15784329382cadb2
    p2020: 05eb6a9edba80d34
    p2021: e83ae1210f095e35
    p2022: be8764d776072ae9
    p2023: c5ac6172274a939d
    p2024: 567e1a1f3c0c6899
    p2025: 95a0c27d3494d0dd
    p2026: 1648fa39f91317f3
    p2027: e063aa8f5c82a631
    p2028: bbfa33e61a78d3fe
    p2029: 920ee671746d4729
    p2030: 913a62d66f5eef1a
    p2031: 6e1e25939852a0ce
    p2032: 889d573d39962c4f
    p2033: 482a64e27870194f
    p2034: a606371be213c3a1
    p2035: fb04c81084c71d50
    p2036: 4673d50a4d4bf8da
    p2037: ec4d267382130321
    p2038: 6f13ddcfcaf3f576
    p2039: a89ff84597452633
    p2040: 1743c6db6b5dc018
    p2041: f9fb583311d022c8
    p2042: c917e36f23c3d7e4
    p2043: 5eb5b9262fd1ed77
    p2044: 37b024915cbfd4c4
    p2045: fa2558c5e845ec51
    p2046: baff3bac1ae0e829
    p2047: 77ee745e6a7df8d4
    p2048: b4f404f1aa57b12d
    p2049: e59be51a1d0cad4b
    p2050: 1b57ccb07da761ad
    p2051: f3a9411334586398
    p2052: 3ba4e33a65970692
    p2053: 14d22791e877502f
    p2054: 03acb199e14ea21d
    p2055: 157aa79e4d732a45
    p2056: eac9aa73ea2b366f
    p2057: 87245210b357db94
    p2058: 314ff25e92f57f9b
    p2059: 297487c32f1e1da7
    p2060: b5298cff10327e66
    p2061: 76bad82be95b5e04
    p2062: a825dc4b2595b0c2
    p2063: e8e22e90e7b141cf
    p2064: a6992b9b825941af
    p2065: ecd6bafa2b403583
    p2066: 706dbc3923d2695c
    p2067: e03574e4dc59d702
    p2068: 18c89811c4105a74
    p2069: ffe90059272b7a22
    p2070: 271ed593605ad9c4
    p2071: c6667441c61efbf8
    p2072: 4bd734bb233bf78c
    p2073: 926a4190bce18ef0
    p2074: f785562ca9c39f1b
    p2075: 883796c1e5988659
    p2076: 9e7066aa6cfbe60d
    p2077: 5cecad568b07bc44
    p2078: 01d0a751e01ef9f7
    p2079: 1f28ad024566cbf6
    p2080: 36695c70314abd0b
    p2081: d37d12d63354dc30
    p2082: 7c9d1aa95f860638
    p2083: e61054e39091c142
    p2084: f4c985de783ca08e
    p2085: 864fd7fddefb845d
    p2086: f68fe12362e7e223
    p2087: 3dcfc6c73a2f9469
    p2088: 8e02eb286971ad85
    p2089: 6e4cb7553e043aba
    p2090: e349f7b3e37c0a92
    p2091: 15ffa564db434ea6
    p2092: f1dcfd4a9e68371d
    p2093: 170cfefa101f7ecd
    p2094: d1d385e6d85fc172
    p2095: 047ca1366cae4883
    p2096: 22474810dd0456c4
    p2097: aa35ba1998ef35b0
    p2098: 8b06e139ee5495b2
    p2099: e5c180c3907f1ed5
    p2100: f31aed0f659e60e2
    p2101: 277d6dc7b1f3cd4b
  tiny/long/prompt-300:
    input: c70ca42809221cf0
    ids: 26 5 7 23 9 4 16 16 16 20 7 14 10 2 24 2 25 0 7 21 19 23 10 26 13 1 4 21 2 30 21 3 20 23 22 9 15 23 31 31 11 24 27 14 2 14 19 16 2 25 2 20 27 26 27 14 12 0 18 7 1 1 12 10 6 19 14 31 30 30 30 18 29 21 8 22 2 23 14 11 15 1 8 10 10 6 20 29 7 18 4 6 23 3 0 19 29 2 1 23 19 12 22 7 18 5 21 30 15 19 0 12 13 4 1 25 13 9 4 20 29 21 10 8 13 18 11 6 25 18 2 23 8 17 31 11 20 25 17 19 31 27 26 19 15 23 17 19 23 25 12 14 5 9 19 13 10 0 28 5 18 25 21 26 23 6 31 23 0 26 20 25 22 15 9 17 27 3 6 20 25 28 1 12 25 16 30 0 13 23 27 12 28 31 27 5 0 13 15 19 26 23 18 30 20 17 9 22 5 3 19 6 26 0 17 29 7 11 29 27 23 1 7 4 1 22 5 10 11 9 22 28 16 2 5 24 12 4 19 6 26 29 4 21 23 6 27 5 6 10 15 8 21 25 26 23 7 8 18 16 20 24 3 11 1 24 7 0 3 3 24 29 3 27 31 15 15 6 15 5 1 29 17 16 27 6 1 21 6 25 8 2 7 12 24 26 31 18 8 1
    embed: e199e2f676990556
    ln1: d195dddd2a301ab1
    q_proj: e49fc04269ff910f
    k_proj: 67f941b9958d690a
    v_proj: 9afab1f56c731768
    q_rope: 83d71dda84a1b1ee
    k_rope: 93597a0d4b7081ae
    scores: e0efa06af3ace60d
    probs: d103681d6a0bfcbf
    attn_out: 0211527230c8fa5b
    o_proj: b6cdde5fa0a81ebc
    resid_attn: '3008796405303e56'
    ln2: 65285ca45de5862c
    gate_proj: 3e50c17b35206ab4
    up_proj: 3231da07431f0cea
    mlp_act: 801068429b3813b4
    down_proj: 6e27d31cd7fec46e
    resid_mlp: 145dd9209f8e1605
    final_norm: 8f98bfd89197e167
    logits: 5fbb5ab415df6e54
    first_layer: embed=5e8478 ln1=db8794 q_proj=c916b2 k_proj=d89b5d v_proj=540d6f q_rope=293b89 k_rope=350394 scores=638071 probs=e60576 attn_out=cec3f6 o_proj=8c20ef resid_attn=4382de ln2=979be4 gate_proj=a46941 up_proj=d23afb mlp_act=3e5f2c down_proj=e36108 resid_mlp=1c2b02
    step_logits: 6b1df193ac05c767
    generated: 31 21 6 15
    argmax: bfb66c315e59f6e30b7e7e63c1ac6b16b04324ff4848a2461a51101631777f79
    witness: 53e55501c3f09f67eb26473e625c94a9e56653028c420cd98a463208a0b33e32
    p0: fc947896832ae3bf
    p1: 85a347067f805f1a
    p2: 580a43624d6975b8
    p3: e5a695e67ac8bd9d
    p4: ce37ece03e16f81d
    p5: 45e9341ab9906147
    p6: 15101edf3b26cb8e
    p7: 0ca5ed0f10bc7377
    p8: 69a638c0f5005165
    p9: 154b8a69038660b7
    p10: 8f24903a95bf8ce6
    p11: 1e30c458e2cf7ea4
    p12: 4a76594e6f480567
    p13: f5205ebaeebbc775
    p14: 7700d86cde830d79
    p15: a9484c3c0240777e
    p16: bd128b065ce6b743
    p17: 3c49369f0bc77ea5
    p18: 21fd000881d0c20e
    p19: 99a00e7579b25df6
    p20: 73c9474b671fb77a
    p21: fa60a721f302f43f
    p22: 1c69c48eba83ae9b
    p23: 677b63543242e946
    p24: 27b37efaf8eb3602
    p25: 96b3678c0b77dc26
    p26: 44614edb11388f0d
    p27: 3d5f38aaa45230b1
    p28: eab05ab7a437a720
    p29: a57b3c42c4a7d722
    p30: 7b9384b2ee5ef8ec
    p31: 1b3f1211f1f44226
    p32: 8f7e2131f6ad0966
    p33: f7b073096db5cd6b
    p34: cc1de35c5cc5ac61
    p35: 95dbb7573208feb9
    p36: '5693114467840015'
    p37: 8514b1a78a9ed7df
    p38: a364ef87698de75a
    p39: 86446d4d02294327
    p40: 70807e6191902ded
    p41: d79d33fa8febf939
    p42: 575cb5e4ee8dbc40
    p43: d6fc0af5c88ec398
    p44: 3007d5134a6496ca
    p45: 1a62347d8047578a
    p46: 186fbec6b134fd95
    p47: 690a05be74d9cab5
    p48: 1d6034ef3763a29d
    p49: 3ead083c99f53486
    p50: e099c62ede884c61
    p51: d2bac14a04f7dcc8
    p52: eb196c62c074aff9
    p53: 88bac1aa8eac0bea
    p54: 8bf455204a45032d
    p55: b26e78ad920fbd84
    p56: 24b67484ecc9768f
    p57: d28362bacc0cf3a4
    p58: 3a4ecf47dbceb834
    p59: 2ea3860b5bfd9b03
    p60: 12554050fc754bb4
    p61: 537078b8c5b265d4
    p62: 601ee1b0b886f34b
    p63: 2e260e48c6450903
    p64: 7eee48ffff1784f4
    p65: 8c7810ceaf39cea8
    p66: ccf8b1e63aa2c3c0
    p67: 62185399b563af61
    p68: fad2768519cb8d8f
    p69: cfe21f6d4c223867
    p70: f7267d1b388a8262
    p71: 5874bbc3d812af2d
    p72: e888862371d35931
    p73: d3b309474030a3d3
    p74: 833f8f561097de60
    p75: 18022c2895bc4c0c
    p76: 3c0cbd3f89946386
    p77: bb6d18a428651fba
    p78: 1d63d8de6fb131a1
    p79: 7704650495553da1
    p80: 32bca5d9dce2118b
    p81: 6616c194eaa8e025
    p82: 05d98534f3a42b5e
    p83: 3eabb10bd4f7589d
    p84: f67472af13977a58
    p85: bc4ce44fc27d274e
    p86: c1bb7dece9011f74
    p87: 7b5e7edd33020fbb
    p88: 42be0d4291862fbc
    p89: 8ad6379ad1193518
    p90: 618b8c899849c2a5
    p91: 08ce79afbb358f91
    p92: a03e687747e6794c
    p93: 2ff3e1b0d062a1d7
    p94: b32007bd99a1cd8e
    p95: 36031303b61f6c16
    p96: 879319db6e452685
    p97: 9cbede04eedcae1a
    p98: 8ac5e09ab4e2a4de
    p99: d27b834c2c7c4dae
    p100: 87d28919396de920
    p101: d1510c53b6076e31
    p102: 934c9a8fe68cf8a5
    p103: 14e5592bd3ade60b
    p104: 824b6ccfa0eb867f
    p105: c635144c901dde86
    p106: 6b4f81a49332fc78
    p107: 49184b5e43c4bae9
    p108: 49a0d0bb49e0460f
    p109: 6193511ab548dfe9
    p110: b89a8c625d09fee3
    p111: a7b43358b32ba48b
    p112: 2a9674a12ad0091b
    p113: 94000b4c8c8e8de6
    p114: 767af7fac7d1f21a
    p115: b915df7a9fdf259b
    p116: 19634ae627c3dfa2
    p117: 33407e0d2601c7a2
    p118: 5acd2ccb85afb186
    p119: 1a903083da356411
    p120: a48e31b65b5bafcf
    p121: e2914d23fcb83aca
    p122: 3d00f9fc38cf408f
    p123: a2dca3953ac20e0d
    p124: a081982efb6a648b
    p125: bea7298770aa47a5
    p126: 8dd6816340aae0e1
    p127: e940ac5eeaaed88d
    p128: e764e9e1b79823aa
    p129: 526ca905ee5e0304
    p130: e6acabf801829d29
    p131: 455fb130afbbd1bb
    p132: 97d7f37e42163c3d
    p133: d9559f8a6bcc089e
    p134: 2bb4dbcd440408de
    p135: 88dc7aaa8823f7d5
    p136: 1ce9c4e02a4573fb
    p137: 826e388d7dc0a7cd
    p138: 70a27a1ced2eba2d
    p139: 7ec4b4823e90abc7
    p140: f981ee46c62b337c
    p141: 1b7090db408fee3e
    p142: e01a8584b75258e6
    p143: 63054f7553b8911a
    p144: 659226711b89af91
    p145: 02c8d7a2c3ec9745
    p146: f5d2dc99ce71b2ef
    p147: 6ccd1363fa3825ef
    p148: 7d0e7acd1295cb73
    p149: 890d1ec821e9f54a
    p150: 641c95269843193a
    p151: 2188ad3d1b9d48f8
    p152: 3d749732e52754c7
    p153: 97296d352995d27b
    p154: e10ebc0c164aa063
    p155: 1810f70f1dc26e6e
    p156: 1896ac46ee112046
    p157: ddf0559654bffb31
    p158: 2ba6e9ea55b93c69
    p159: 800f5a729a0661ba
    p160: 1e38a8e8476397d4
    p161: 125949b59419456a
    p162: 3e832792381999c7
    p163: 0cbfe0cb429dc165
    p164: f7602b8412770877
    p165: 33bc1bb8ced3d54c
    p166: 4b8a2face5b52f61
    p167: b8479e18dddd4148
    p168: 37028023eaf7ce35
    p169: 2c14a2939d15e672
    p170: bcc69a8565f95489
    p171: b1b6e3738796cbad
    p172: d20f733ae6302d25
    p173: 2e05685143e4ea71
    p174: 257a84bde6eb3231
    p175: cfcea509c9aa5023
    p176: 01db21d7f74fe633
    p177: 1c4fd24decebb7ea
    p178: 4f1b853eda2e0123
    p179: 643fba7cffbda9c5
    p180: 4af7d97f56c3d57f
    p181: 512c219a6dc8d686
    p182: 8832db3574bc13c7
    p183: 7f75105e8de1e3f6
    p184: 332c654c5a7875e2
    p185: 01478129956a6493
    p186: f0e56d44ad45c4f3
    p187: 61a34d5863e8c9d3
    p188: 82c55faf1d2e3b48
    p189: 6215d83556dd4795
    p190: 1b5b89cd561bbb30
    p191: 853de9b1a197c789
    p192: 07d2a0c1fb7dcdab
    p193: 1bdf707088074ca4
    p194: 76602c087aeba4ee
    p195: 26d9b82df8027070
    p196: c4b374b79486c6ca
    p197: 96ae84f252a5ca5c
    p198: 9235330138856ad1
    p199: a7809746dfff2205
    p200: 095cf67a252aaddc
    p201: d3368b2c836ff327
    p202: 38892b1ba86d9dac
    p203: f2541774eaddb46c
    p204: d9b27fee68429088
    p205: 954e702c16071964
    p206: 426f96462d427c6e
    p207: 49b51786b769bde4
    p208: 4f33c653d011e6f8
    p209: 87e9505e47eb16e7
    p210: 7f653f1ca65f21f7
    p211: 67955f56466ebb73
    p212: 81e679b95222f28a
    p213: 15f753d7efb8e356
    p214: 3cabd27dd4ed5996
    p215: c1454a3eebb5a6e4
    p216: 9717bbeeab99f7a6
    p217: f468e5729fd53541
    p218: edba0c185f6d179f
    p219: 940d77b80ca7e8b9
    p220: 59c0c8378b1c6da1
    p221: 866e33c449a2ac43
    p222: eecc085b313c026e
    p223: 20877dd4bd91d66e
    p224: 61b283682842913e
    p225: 3f1b2bf5331ea6ed
    p226: 21fd1964582cbc14
    p227: 186f4ba6cb6c46df
    p228: d29f5b9c8309890f
    p229: 99520bee40be7215
    p230: 06e0021c508b435f
    p231: 4ea80ef44b6f9d7a
    p232: 4bdc1457d1f59898
    p233: 1f6a3c10da511c15
    p234: f4942da8d8bb1a3b
    p235: 88543dab1cd73c26
    p236: 785b98cf9e018759
    p237: 8597ca5c49506d3a
    p238: c1a6c4bdc3c13801
    p239: 08db55b182d5a706
    p240: 8edd361c93e352ff
    p241: 9784ab19767746fa
    p242: 9337a276a509e1bb
    p243: 0ebc37d7460ee971
    p244: 4a6f87f09c90703a
    p245: 4d3b382c9a946095
    p246: e838acce37b131af
    p247: a169b1580207a9a6
    p248: ed59c6dd66e63820
    p249: 4fcfe90db4d256b7
    p250: 20e2564e6b852757
    p251: 40ac95364651ab13
    p252: a252e1c0ec2cfb81
    p253: 2c7efcb9d4bc6753
    p254: cbed221e6e026d58
    p255: d8cd3ee55aeb1544
    p256: 38f76593b46ab77e
    p257: 3dd3c0df9ee29fc6
    p258: 58b5a445e7ee8e52
    p259: 5da6bdeeb63bb5f8
    p260: 51b34f4d76e60927
    p261: c3ac89021c4293dc
    p262: 9ac8545024016fe3
    p263: dbfe32fe64d5fe5d
    p264: 431c623dcc2c8d71
    p265: a093e528e5eca950
    p266: f527beee0b788c73
    p267: a62cc20f7958a559
    p268: b07f6353da6cd9e2
    p269: 6b51bdeada4cbc6a
    p270: 7330e06151a586d2
    p271: 4f5f2db29bec7b9a
    p272: f6b8db6bfd241f44
    p273: 94e0572c188a4eed
    p274: 1354a561381d95ad
    p275: f3a56a619b5d89dd
    p276: 80a3613a43a913ef
    p277: 1a45af11103e4833
    p278: 258752dd3bf46395
    p279: 1e00237ccab8a88f
    p280: 8e222e74e0a6ddac
    p281: adcef4c40fa19559
    p282: 45d961448e71b9f7
    p283: e9a5197afb20e09b
    p284: 7c3bba45058e710a
    p285: 70fda4648b15849d
    p286: f257e9253064d021
    p287: 1e012b6ca9c25e35
    p288: c03b54f320731f53
    p289: 4b2ecf4529a11a18
    p290: 8c1ec976d56d1254
    p291: b917ee183d81943c
    p292: 39deef62e337ce73
    p293: aa5adab2ff6051f8
    p294: 57e2dad122ab3129
    p295: 821f8588d3de6bf3
    p296: ef725c35b8a14eae
    p297: 64f1d85a7b7f9c8b
    p298: 92accc8dbfc7dac6
    p299: b26b9a3273e8ec5e
    p300: 51c8deb5ef595d79
    p301: 9806c7f2d72e7f7b
    p302: f9b649e0a58a6b41
  tiny/mha/five-tokens:
    input: a68d792f0f678973
    ids: 50 50 55 45 26
    embed: 09207df040e0d0be
    ln1: be386ef5deca8d22
    q_proj: 75d1c5c5e8efed3a
    k_proj: 3890ac33c81a7a8b
    v_proj: 68a94bf66cffd3b5
    q_rope: 33cb640cbacaa068
    k_rope: c7ab801492457786
    scores: 41c9a628d854a0ce
    probs: a3cb4bae88093d41
    attn_out: e99ac5c37b1b251e
    o_proj: b22ccf22a5d11c96
    resid_attn: 1be3dc10b4c07c68
    ln2: ebe14d78bf4fee71
    gate_proj: 678cc21a5f246e91
    up_proj: addf19211aee17f6
    mlp_act: 6bd4981b670c0a9e
    down_proj: b56fb41e2e82ae21
    resid_mlp: b9ee6c34e70afc2d
    final_norm: f6f0fddae77fe334
    logits: 655dae9b5aea35aa
    first_layer: embed=b3409a ln1=9e5aec q_proj=c43901 k_proj=87710d v_proj=1fd85a q_rope=8bd1f0 k_rope=508cd9 scores=56bfe1 probs=ca9992 attn_out=64b072 o_proj=0aee18 resid_attn=966985 ln2=46f4b2 gate_proj=fa094b up_proj=45c10c mlp_act=430794 down_proj=2cd143 resid_mlp=e2f59a
    step_logits: 91ed9fcbbbcb5296
    generated: 33 48 59 23 62 37
    argmax: 9576b68cec389a7a167327352b634736e1f28d908d10241c5dafcb64e9e07643
    witness: 5355ea32aa19733750fc129f38cd6276e23ff892072506e9d9a4a76291bf096b
    p0: efd1cbbfd08e393a
    p1: b4776edf1f7bd8f7
    p2: 58e84f45c921cca3
    p3: ec8592c7610f7e4c
    p4: 99d26d1ebbfb2413
    p5: b92d075c3cce8c26
    p6: f6d9bbdf173a7045
    p7: 2d8ee74e14331d77
    p8: 5380a107d48a63ff
    p9: 33d5ac1f76615524
  tiny/mha/one-token:
    input: 7dc59cb55d4380a9
    ids: '37'
    embed: a4f85f7913437e2a
    ln1: 66f758c1cf02d362
    q_proj: 3cb7f0451776b5dc
    k_proj: 870dc2fa57a44ef9
    v_proj: bf4865c82ce20d24
    q_rope: d02b843b17d4b251
    k_rope: c0663c82a047950e
    scores: ea455b77870b2bef
    probs: ea809394024bbe35
    attn_out: e921be407ff896c6
    o_proj: 8cfb761c42e59458
    resid_attn: 16c90a7dbc28d381
    ln2: 87a3a249c2aa0887
    gate_proj: 22e20ce6f81d29f1
    up_proj: 6b71fd8ae4913734
    mlp_act: af7ad920b8d9d3ac
    down_proj: 86cba02e7bb439da
    resid_mlp: 7efe1cb0a1295ee7
    final_norm: 8570a3dafab85fed
    logits: 2f9266b3d98ac60d
    first_layer: embed=4c5fe7 ln1=c2205c q_proj=a3fe52 k_proj=fb3367 v_proj=1c66e1 q_rope=a3fe52 k_rope=fb3367 scores=79177c probs=ea83d1 attn_out=1c66e1 o_proj=331eb2 resid_attn=afd63d ln2=9505bf gate_proj=7a9156 up_proj=fac5cf mlp_act=a12929 down_proj=85ec5c resid_mlp=bfe730
    step_logits: 2f9266b3d98ac60d
    generated: 59 59 59 59 13 4
    argmax: ad4505bf55d9b4bac6d983e7684f9807edfed6a8c623b89c52a3ad3a4e7a7175
    witness: 402ada60fa5419bfb8f3fcf8d72e4859829618df542f2e0639d83b6872d1f90d
    p0: 0f595faf1b0bab32
    p1: 2027e3a5a7a9ba2a
    p2: 8c1c6905bf6ad134
    p3: 5d49ec90b61c944f
    p4: ae65e4abcb9b642d
    p5: 03ffccde7a55ebd8
  tiny/mha/past-a-batch:
    input: c5c9357c1593f956
    ids: 5 37 53 17 6 60 39 53 63 55 53 47 22 8 44 51 32 3 41 12 36 10 33 20 52 1 51 28 25 49 57 59 56 59 37
    embed: 14bd645fe7e24777
    ln1: 9c0980dfbe5b3d5e
    q_proj: 9cd83800d7066151
    k_proj: f6664c8c4e4aa249
    v_proj: 88b258035b2cb560
    q_rope: ff8d293ef3ab2a38
    k_rope: 089c6359efccbcfb
    scores: d2a45d18a3494061
    probs: 59e2ff07382af5ad
    attn_out: 48f4108b325c60d3
    o_proj: 2d5b8271e16e3ecc
    resid_attn: 59a3472cb9ad5be1
    ln2: 92e5872625a4bd2e
    gate_proj: 9d2458c272c815c8
    up_proj: fd534309bffec1fd
    mlp_act: c000627bff158894
    down_proj: f61492938792112b
    resid_mlp: 34bbd51858c04d0f
    final_norm: b4d5abb495523c45
    logits: 32608e585cd2a208
    first_layer: embed=1b5f75 ln1=299f3e q_proj=6cf363 k_proj=a12ca3 v_proj=cc6f03 q_rope=de778b k_rope=b6e269 scores=1e5472 probs=05469f attn_out=b4a9eb o_proj=d940be resid_attn=ca5250 ln2=630767 gate_proj=b3d356 up_proj=9bd31a mlp_act=c9c848 down_proj=78c547 resid_mlp=a99eb1
    step_logits: 3d38f7cc442f33e4
    generated: 49 46 8 55 59 20
    argmax: 52b767eb6e67b2f6d5c409190ea07a8836c853f8f4ac4de64b7c287f7c81fa01
    witness: bdf9c4c79f5329d737dc1d879357c5090608d37858bbc6a61d1454bcfd05cf9d
    p0: 893fd4bea837c40a
    p1: 8905a7d6230b8c1f
    p2: 50cf4b79459f90da
    p3: ed8b1f9deda7fdfa
    p4: 5ba97952c684cd63
    p5: ef6135db9e758bf2
    p6: 8fb21f00ae226570
    p7: d42a35f14abd23d1
    p8: a440adfa28371825
    p9: 9b770f037d961aab
    p10: 776228fd788b9fe3
    p11: e15befb7781d6cb0
    p12: ce6a39c9b86c2820
    p13: 969fa5d6f1b18938
    p14: 4fec452ef2f0c46d
    p15: 0759b4ba0cda793a
    p16: d4a35ce7113b95ed
    p17: 3570167b3411a2bd
    p18: 939579617a34d136
    p19: b996ccda1a4e84db
    p20: b3a103df2d653f89
    p21: d0ae0567981f070e
    p22: 2d2b134941b00643
    p23: 1213386cc201901f
    p24: 293ee1e5bee63fde
    p25: 4c0a6a4ebfcf68e7
    p26: 415eff53784598d1
    p27: ae6ed3867dffe936
    p28: 6c37a0dbc8b5e44c
    p29: efdad13d8e0fef27
    p30: 5268dcd8f4557bf0
    p31: e2bbdf8433dafc45
    p32: b61f52a7a3a12715
    p33: 0efd9686bb706363
    p34: 808754f0a2c93d1b
    p35: edd9be15e4cbfbf0
    p36: 848da9c05f23598a
    p37: 488982f4c4b0724f
    p38: 7c9d365bc7b9313c
    p39: 1703ea96afde0691
  tiny/mqa/five-tokens:
    input: f695f5baeb936ffb
    ids: 13 54 50 39 71
    embed: 97c410c2d3787750
    ln1: a50a47fefdf44d00
    q_proj: 2f4ab808b45bd3fb
    k_proj: 36a1516b2cc5281a
    v_proj: 4b5236de312e18fa
    q_rope: be79c93089699b78
    k_rope: 06032104647aa78f
    scores: d3b2f60cdd6f2051
    probs: e72c68165529caf2
    attn_out: fc053c6a2f201700
    o_proj: 15203823200f5ae7
    resid_attn: 4faf57b05889554f
    ln2: 62e04b790ef0527e
    gate_proj: 4a94f773c1298f16
    up_proj: a2cc59fc44467581
    mlp_act: 31209795d884a19c
    down_proj: 980652388b3a20cf
    resid_mlp: 75ce73bcb72a2046
    final_norm: 31343413fc1bb34a
    logits: 5536ae1f5fc04f6a
    first_layer: embed=0e23e3 ln1=1c4fd4 q_proj=97856b k_proj=e6bf74 v_proj=5dda48 q_rope=41063e k_rope=a12cfb scores=ae66e6 probs=809353 attn_out=a8ff1b o_proj=786579 resid_attn=dfee37 ln2=a10ce9 gate_proj=6c0d9e up_proj=7514c8 mlp_act=138c77 down_proj=3935c8 resid_mlp=29fe81
    step_logits: 124848e70e41de60
    generated: 41 62 51 23 41 62
    argmax: 027f822ad777d395c600e7acc950f0eb88137ab9dfbe488513241d0ae20aec36
    witness: 4445aa927fede2c6adfc34978d7a7cb03b12b09c2654d6ad9b583244498af7b4
    p0: b9bb4c1a255c9647
    p1: 73ebab8f6e7065dd
    p2: ea51c3784b338a44
    p3: 672876833d14422b
    p4: 8475b76e7c0aad1c
    p5: 0e7df0e5b7cc1f8d
    p6: 02e7ecab12d8c7b7
    p7: f8f910ec549ba05c
    p8: 680968fa8e6391c4
    p9: ef5860277a15dc2b
  tiny/mqa/one-token:
    input: 313aeb0c52a429de
    ids: '73'
    embed: 24ad2be85d13157b
    ln1: a6aac54ebd781446
    q_proj: 41c245806d1f010e
    k_proj: e02e77a414adc3cb
    v_proj: 87891e0133a4f531
    q_rope: 28b9b3bf82d0a59d
    k_rope: 72c7a83bd546ded2
    scores: 2d535c0202a69881
    probs: e94aea3e1b090add
    attn_out: 7a5efdebf4958cb8
    o_proj: 8c57fa52259b651f
    resid_attn: 2b051205848b256b
    ln2: f9d32cc0a5453944
    gate_proj: 1f585ca00a59bf66
    up_proj: 8395c725a54b8f38
    mlp_act: afbe0196a7820067
    down_proj: aff54ac3503338aa
    resid_mlp: 7a83f1f95c0f569c
    final_norm: 7539a59482203a1e
    logits: 30572368620f2cad
    first_layer: embed=4a57af ln1=05119a q_proj=15eee9 k_proj=cb1a03 v_proj=f5e2d4 q_rope=15eee9 k_rope=cb1a03 scores=b15fdd probs=ea83d1 attn_out=d865f8 o_proj=6ff528 resid_attn=e8c5dd ln2=c13bbb gate_proj=015a75 up_proj=f884fa mlp_act=3789bf down_proj=19f15d resid_mlp=082bc3
    step_logits: 30572368620f2cad
    generated: 38 53 42 46 23 40
    argmax: 7fadff7f0ab8d45e6b449ab6d30e33d4f7227f0721e171ed108a1273d7dbc3ea
    witness: 4fb29996be7490cfc32c2cbd0a7435dcaca710bec2f88a1b995529ba8695a900
    p0: c233af8a1264e340
    p1: c878fb0c1767c5b1
    p2: c5164bcb3c3edc49
    p3: 54570dcf6bb3b958
    p4: 4bb201d3bdeac9c2
    p5: d6ea9534210a9ce8
  tiny/mqa/past-a-batch:
    input: 73ba7fb167630006
    ids: 48 47 49 66 6 23 3 2 40 8 61 77 14 49 63 11 79 43 7 72 12 35 73 52 54 15 68 74 32 1 23 24 14 11 79
    embed: 98d608371e8ee728
    ln1: e802dcd00b6993f1
    q_proj: aa1eb981b9729035
    k_proj: 3fd65a5d82312e68
    v_proj: ce30b6a17b8564ff
    q_rope: f28c837557192c7f
    k_rope: 5c49e6a57fcc0241
    scores: 82fae42b66a4a11a
    probs: 31c42d44f893e745
    attn_out: aa0dcb54966547e6
    o_proj: ef0e4fb805075de2
    resid_attn: 248ea9b7332c9b12
    ln2: ab138cd9f0fa356c
    gate_proj: 2f3e079ac8d3ad2c
    up_proj: 8057692bf1d6c00c
    mlp_act: 65ff039981bc77d4
    down_proj: 4605ecd188e957ee
    resid_mlp: 1258647b6b69c1e7
    final_norm: 774f8a4fbc2b5d81
    logits: a2c36a5557314c5a
    first_layer: embed=9302de ln1=bcd690 q_proj=8dd463 k_proj=b965a3 v_proj=8d2370 q_rope=4d4557 k_rope=9f0e30 scores=80fc58 probs=46b75f attn_out=ce8439 o_proj=18e810 resid_attn=c6b060 ln2=f9f5db gate_proj=efc0cd up_proj=b7c387 mlp_act=a7dad6 down_proj=24dab6 resid_mlp=fd0293
    step_logits: 91dd56894ffbc4f6
    generated: 50 6 53 2 41 50
    argmax: 815b36b0f2a9950a9817ea37d5ec3222f65f02bc7475600e101d837a151af236
    witness: 2f04907ee9d5f93c320e3a20ddc9169d876b0d3e2cc4612789f5d6fbd54d4ef8
    p0: ed87872e44baf2a3
    p1: 04a99d9883f35352
    p2: defb9e0954de5ddf
    p3: 5b23e38b14a50bc7
    p4: 452be6377d0e1024
    p5: 892426bb8746f5a0
    p6: 00ceea7b3b25ffd1
    p7: fd5602e1f34d0c9d
    p8: c10550bf823f0c58
    p9: 3c79f1453ad1550a
    p10: 1990d7bab78d44ec
    p11: f5f270dda0d206a8
    p12: 5f4907fe56756f52
    p13: 193ed5ec0b1a17c9
    p14: f30b490ddd9efd94
    p15: e9f382906fb74982
    p16: 6054cbe7d03a25a3
    p17: 6243ae4869b95793
    p18: e5ec3ee293b6b6bf
    p19: c8081c4ad1af4ec4
    p20: 7d0fc2598eab4f50
    p21: 9aae82c36be74a9f
    p22: f780fa568f3bf3ad
    p23: 45900297e4143f72
    p24: 86c57fc333525031
    p25: c4cd613868a5cedb
    p26: 2beff091de201a21
    p27: 4137d7e6965fa3b2
    p28: 7d9dc8dd0b10cefa
    p29: f11c012138b4d175
    p30: c736f5aa9a3b2b10
    p31: c72e7b4af1538c01
    p32: e2bc0a7e72dab0c9
    p33: c583296e92c6c502
    p34: e6c060fa17367240
    p35: 3ba91fa9e22ad6ae
    p36: 3fc7d82962d25df8
    p37: d75f0809f1792d74
    p38: 77e593411eb06a42
    p39: 86edab2772beb7dd
  tiny/nested-theta:
    input: 0a99c3de2aff7b31
    ids: 36 26 32 2 26 26
    embed: 491586b0a1040d81
    ln1: 8cd7c72ac1057e93
    q_proj: 4e4f65044eb0e599
    k_proj: c7cbe52aeb6b579a
    v_proj: d2aa0e9e3e4f74e7
    q_rope: 6a2113b2257c7584
    k_rope: a4c0f63fa5bcf6c5
    scores: 34d17a4550e08f15
    probs: 132dd12ff2336698
    attn_out: 5e3e3c48ce6b6fd8
    o_proj: f03562f45b244116
    resid_attn: fb2be43ddad212da
    ln2: 2111031b352c6732
    gate_proj: 11febb4a8c06e4a3
    up_proj: f9b40eb4d851485d
    mlp_act: 3bb0f8d8ed846487
    down_proj: 248093647514e6ac
    resid_mlp: 3d937812719d161c
    final_norm: 5914e625f574c2e9
    logits: af6146854c620ded
    first_layer: embed=7c44fa ln1=e5a7de q_proj=e57b0b k_proj=2de562 v_proj=214ad3 q_rope=a3a507 k_rope=75ae9e scores=42a26e probs=96a158 attn_out=d408a0 o_proj=e02b5b resid_attn=fe12ef ln2=82f49f gate_proj=c28a60 up_proj=0d4158 mlp_act=0bd285 down_proj=6761b8 resid_mlp=e26c1a
    step_logits: b08db833d733f8e1
    generated: 19 38 19 38
    argmax: ca9e1766858d0da306686c9a638ed43a37304a458c66fa8fa7ab41ce4216c574
    witness: 9849acd11a907b40c9f76899f403569f7cd21cd0c988eeb16d27dba6824920bf
    p0: f6c0a6f57b7306c5
    p1: 082e4ad2b6bce9e1
    p2: 2607779f2162693e
    p3: bc9bac32f7c76d58
    p4: 66633d37611e1eb5
    p5: a743f387cfe04ab6
    p6: 5b0355b96fdebf31
    p7: 191fe389d0f6a7a2
    p8: 61c4eb3e862bc2c2
  tiny/odd/five-tokens:
    input: 4f20f439bc0e7fdd
    ids: 7 34 12 36 26
    embed: be53b1af0aeaeed3
    ln1: 01f799cf25ab8892
    q_proj: 43e9c9f3f7300338
    k_proj: d2b96d083d6114e8
    v_proj: c23fcd33d09a1bc9
    q_rope: 17e31998aa679b2d
    k_rope: e4b685db5bc1ff46
    scores: a2e5163bae36f58c
    probs: d9034ab05e77d5d5
    attn_out: 06b42a75b99d39a1
    o_proj: 4650aaabc2160414
    resid_attn: cd949b0a3459ff2b
    ln2: 53ae24489eecb5f4
    gate_proj: d573da7a33aa14e9
    up_proj: 5c7012df819fb200
    mlp_act: b5eddc8d9b396aaa
    down_proj: fb897b2f877b0a85
    resid_mlp: 7820536e69e0f3bb
    final_norm: 1758a9cf6e409940
    logits: a27972be94a4891d
    first_layer: embed=4fd175 ln1=b34a1b q_proj=37a0fa k_proj=0c55d3 v_proj=b409d5 q_rope=a30c0c k_rope=d44497 scores=865578 probs=a09881 attn_out=52efcb o_proj=ad13c6 resid_attn=e77429 ln2=d0d125 gate_proj=1c7ffa up_proj=431f54 mlp_act=cac3ba down_proj=78f725 resid_mlp=09238e
    step_logits: f1d80cf5675e59e0
    generated: 37 11 9 36 9 36
    argmax: 5a7f0861d02177a82f2fe40fd233cd2505033ea4bbf2cf7d742f5cd822f8bf5f
    witness: dd1ddfcb820429b373f2829bdb12bdfbe392a0605bbe96e1bf60633a4e0dc168
    p0: f643b256005e9dcb
    p1: 3822d98e70447a9a
    p2: cca5cc709b0e3b72
    p3: 4cb7c2ccf9ab1c9e
    p4: ec45712c163bbc3f
    p5: 8357509a8f3778ac
    p6: ac09558ff61b3a27
    p7: 2ab061e760cac5bb
    p8: 58a121420953151c
    p9: 8e5c7ca14a97c462
  tiny/odd/one-token:
    input: 4ab0818c500cdbba
    ids: '19'
    embed: 931213c5c571e74b
    ln1: b531c6cfaa3c2ca1
    q_proj: b928ae9d0d1a6978
    k_proj: fcf7f8155d722b6d
    v_proj: a3712f782df4290d
    q_rope: 2ce550febd9b8b57
    k_rope: 1c92b88465c42957
    scores: bad645e307fec329
    probs: a9e7597ce9c93a88
    attn_out: 883f7f00eaabc98a
    o_proj: ef16e0b2c5442f3a
    resid_attn: fe48d0a1b0c44c63
    ln2: 931da151a3254d97
    gate_proj: 7c3f9e99f7fb4201
    up_proj: 9c9bd739ddf1a5ad
    mlp_act: 8591b166697eb587
    down_proj: 3835c38c4ab13515
    resid_mlp: fc18ec641904aca8
    final_norm: 6c57e14117606fce
    logits: 35f24eced46bc4b8
    first_layer: embed=d153aa ln1=3d93c2 q_proj=28af38 k_proj=4e33d6 v_proj=5c362b q_rope=28af38 k_rope=4e33d6 scores=9aedf8 probs=f79549 attn_out=5c362b o_proj=3b4704 resid_attn=156734 ln2=dc8604 gate_proj=e97422 up_proj=15a6ee mlp_act=072237 down_proj=7d4b05 resid_mlp=aa151b
    step_logits: 35f24eced46bc4b8
    generated: 21 0 24 25 27 19
    argmax: 04aef1907b8d4bb0be492eb425ea520a3fc48018e9dbeba1dbf805f4f71bead5
    witness: 0ee9020d04bccdde0436ac1ffc8cbd80b36c63e58bfdbeae8f786173f8bff3ea
    p0: 8021e8e59d6f805b
    p1: 00ecef9d5ff6b264
    p2: 8f3cb88d21a7ab06
    p3: dd6c267294f59974
    p4: 4b3ed1608689da2a
    p5: 408843907bd99d90
  tiny/odd/past-a-batch:
    input: 39727a4955248627
    ids: 1 1 27 0 28 14 13 11 30 14 21 30 22 3 11 19 19 28 13 9 10 33 33 13 3 32 1 28 11 15 26 37 4 18 31
    embed: 06b8a43464ae73e4
    ln1: 429e5ec1e730b584
    q_proj: 23fe59c389ceafe9
    k_proj: f510eb3e78ce8ddb
    v_proj: c4e19d882c0fbfa3
    q_rope: 7d3200bf0190ce01
    k_rope: aa0ec8c2c93ac705
    scores: d41eb348785563c0
    probs: 84c0971dfcd76c2e
    attn_out: ae6ff3c1ec95cc6b
    o_proj: 8ad5703c8e93e82a
    resid_attn: 4b2e53b15a573fc1
    ln2: a487a17998328910
    gate_proj: 6e5c4bc18b35d701
    up_proj: 114d9c9bb181eb13
    mlp_act: 250873a8841b85fc
    down_proj: 062cf7d01aba0c5c
    resid_mlp: 09b8b9ff6e5641d9
    final_norm: 741406e62aa4d59d
    logits: ef20666e889b20f6
    first_layer: embed=fb44c7 ln1=76043b q_proj=12ece2 k_proj=80e9b9 v_proj=679257 q_rope=67f45a k_rope=cd8635 scores=cbf3d8 probs=07fcdf attn_out=aa03d1 o_proj=d2b11e resid_attn=c05ec6 ln2=2aab36 gate_proj=67546d up_proj=3d5e53 mlp_act=b79a2d down_proj=4cc018 resid_mlp=50f9b5
    step_logits: 88cf52b95b687525
    generated: 17 29 3 30 29 40
    argmax: 0c30701b48575eb6d12366d27e5ea60bbc2020adf4b156a91ddc8619129f9f99
    witness: 4831f39d69800afcf3540c14569d2be47d814d88eef9566d93928bc23813fce0
    p0: 11eeb1804843fa4c
    p1: 86908d92be0d7b31
    p2: c73e727b138b25c0
    p3: 0c17671f2bfabf88
    p4: 34ad14cb887028e3
    p5: 3e530190e9271c7e
    p6: 049aa7bcc6ad2a53
    p7: c6d3906d506be535
    p8: 084b0ae8584bf7f0
    p9: 16c327ac935ac5cf
    p10: 7224733d3d606305
    p11: e7a26f1152a5be95
    p12: 3330839bedf293f1
    p13: 614b6ff5c06eebfc
    p14: edc820a427482c60
    p15: f700d71542c57c0a
    p16: 769590e5f7ba365a
    p17: 8a95d5d6277dd8ae
    p18: 51bcb7194fd47435
    p19: 5e5debecfdcbc062
    p20: c835fe3edf0d635e
    p21: 470e1cbac54c43b7
    p22: 21bfbd2967fffe80
    p23: 1bbc4193e5ea0d79
    p24: 53459598092226be
    p25: d421cc52e187cf70
    p26: ac8d98c0357872a7
    p27: be12d866b02cd0b6
    p28: cbe7aa7bfa3c5468
    p29: 5623a3a7c044748d
    p30: 3ea294f16a0aa60a
    p31: 15b0e6950a9566c6
    p32: 6616d50f797d9984
    p33: 85e8097d8e0cdf0f
    p34: 4834c2f5efc3ef28
    p35: acd4c78e5861fb7a
    p36: e7406e665956009b
    p37: cbed5c4259e9ecdd
    p38: f0f2c26d3d9bdee0
    p39: f48d95cfcf74937d
  tiny/padding-row-wins:
    input: 0d269acb0fea1bca
    ids: 97 98
    embed: 5013f98b01ffdae7
    ln1: f81185326bc38b57
    q_proj: 0b2f1f3d9177bb20
    k_proj: 86bcf0bee2526c59
    v_proj: 9a55b8ea6fc15a2d
    q_rope: 66115c39c6ee10f9
    k_rope: 7bf1b4c209a045b9
    scores: 79fc141f99a483d7
    probs: 9245150889fe1af8
    attn_out: 848c0c7076a0dcc9
    o_proj: 8505e1f929e38519
    resid_attn: dd3df7d8ae535e01
    ln2: b88e7883d69311b4
    gate_proj: 11afc58846950481
    up_proj: 70c8fc1b52548743
    mlp_act: 9d51514bd39a4adb
    down_proj: 79ac7f4a914fd088
    resid_mlp: 50354a699f25d026
    final_norm: 87a80b1cfc053be2
    logits: 4cee45809edc8019
    first_layer: embed=4c0564 ln1=343831 q_proj=5da0a8 k_proj=d002f5 v_proj=eb165d q_rope=090e4e k_rope=da753c scores=c0138a probs=a794b8 attn_out=4f59c2 o_proj=08cb49 resid_attn=4df199 ln2=7708fb gate_proj=ff8ec8 up_proj=7397dd mlp_act=f72bab down_proj=24cce3 resid_mlp=04140c
    step_logits: 47b46c6e22b17417
    generated: 288 288 288 289 289
    argmax: 1dd03bf1dd91ab0065d5d6661ccb30e9ca43da2c1bd40cd70126b552a6c9eadd
    witness: 253e169805a4a8d2d30a6eb4b57c433efe6558a76482f5a5617497ff9a362514
    p0: 6ffa028b73cd4393
    p1: d0c5dad4c0a5adc5
    p2: 33437cdc7765b9fb
    p3: 2ac65f733418dfba
    p4: 5ddd27d4b4b9f720
    p5: 6e46ff9b8f20ba8f
  tiny/peaked:
    input: b3c8b616ae77c606
    ids: 27 13 16 36 8 44
    embed: 16b60f27a63f1dc4
    ln1: 0e99ad3558d65757
    q_proj: c195a02de3a19e67
    k_proj: d6b42721f1d45b7f
    v_proj: 90298cbef17eeb4e
    q_rope: ac25a77f6a9af6b3
    k_rope: ab1a2bfff46e8c47
    scores: 5a379ac8c14ef288
    probs: de742e7cc0077676
    attn_out: 43a26ac3a841ff92
    o_proj: 5bb4a4aaa420d9ac
    resid_attn: 35829474d832a5ac
    ln2: 0a33a760b152dec3
    gate_proj: 1424e7b86e30f3fc
    up_proj: f29b46ff26eb69a3
    mlp_act: 9df7ffa7c9dca32c
    down_proj: 6e41daa90974333e
    resid_mlp: 2e25d6d8d4741502
    final_norm: f00d8dcaf3f25106
    logits: 2fecfc0ee229e7fd
    first_layer: embed=91a77a ln1=b0713d q_proj=135078 k_proj=9c7293 v_proj=b192de q_rope=85a42c k_rope=d00e14 scores=8443b4 probs=f500c1 attn_out=8c7901 o_proj=9753c5 resid_attn=119d85 ln2=3272ad gate_proj=ca6517 up_proj=bfb381 mlp_act=84e4ef down_proj=f384ba resid_mlp=682e23
    step_logits: 1c9b2a785f222433
    generated: 28 42 6 15 30 1 23 6
    argmax: 9ea43e9855fc1c38b92eeb9309fca70c036490ae52a1f85a3dc988f74de6637a
    witness: 89b39f7a371ede36f6401a10abfa7194ef72eac5042512d0b7755ee9fd8cef53
    p0: 3d9b5c9875d8fd32
    p1: f9b9954ccbe4a98c
    p2: c9c003d35f5c3016
    p3: eaf9cf763f39ddf4
    p4: 4b1453808892494c
    p5: dcafb125ed005797
    p6: d1ac82fd7d20f296
    p7: 046b231aa60f54b5
    p8: 6072d4c73981e314
    p9: ea501b09eb38978f
    p10: bcb14e721eee18a3
    p11: 473ac2c108a59c7e
    p12: d098ab978a062d30
  tiny/text-prompt:
    input: e4ba46c734331a42
    ids: 116 257 32 99 97 102 269 32 262 32 49 50 116 104
    embed: 38501a94b0ea4317
    ln1: 456f3ead4b80832e
    q_proj: e2b71c001be3d6c4
    k_proj: b27a1ef2d3cf5739
    v_proj: 1b8468419e413a6d
    q_rope: 2e4b2f9fc275387d
    k_rope: 65a55327670dbfe2
    scores: 90949476014e7abe
    probs: 46d9d92141973c76
    attn_out: 94ca2c217c6c4349
    o_proj: b6f1103c44a8f896
    resid_attn: de9321d16f3bdc85
    ln2: a51d167a45a459d7
    gate_proj: 6e147d5bd300747e
    up_proj: 883775a1d9de5fa8
    mlp_act: 001cecabf5ff6385
    down_proj: 3cdb5aa999edd60c
    resid_mlp: 33632312cc0ccd2a
    final_norm: c0a7654095e17770
    logits: 85ff121de8670c49
    first_layer: embed=cf3e48 ln1=10ae5b q_proj=2ef204 k_proj=5ca311 v_proj=76edc9 q_rope=d6067b k_rope=a44f04 scores=740554 probs=b6fa47 attn_out=da0860 o_proj=0a1988 resid_attn=8752f8 ln2=b52e68 gate_proj=daab93 up_proj=5b4a16 mlp_act=4833f0 down_proj=a11412 resid_mlp=afd66a
    step_logits: 294a14dc074d965f
    generated: 118 1 285 64 286
    argmax: 26533443a1fd803cffe9695cd7b5460476ec098e3ace42795cf48c1ed5bc51f0
    witness: 6a6c33de3ba2b5712463dcc5e493c9ee185f5c39e7cb42f6d41e9a4ecf3b5238
    p0: 8827eb0dec1f470c
    p1: 3ad65127df37ed17
    p2: b5307716d24d7138
    p3: b5a4761feccb8c39
    p4: 9ff6846cbf099fa1
    p5: 3fc64ae8c5637e8f
    p6: e9b2a025acc8894f
    p7: f7fe9d5000c50657
    p8: 116a2f9f8aef27a4
    p9: 9d05cee45a149536
    p10: 33895e243a741924
    p11: a442cb627dd49536
    p12: 3993bc0ad5aff470
    p13: 420645c85c9df3f6
    p14: a68cb1c598ab29c7
    p15: 2fc565e142d0b257
    p16: ea49291a529760b8
    p17: 293ecb78d42c96e9
  tiny/tied-with-head:
    input: b358a430fda491a2
    ids: 14 21 25 28 23 3
    embed: c689964f3c3d4dbc
    ln1: 8c1e3ad5604da730
    q_proj: d1262dd9afcd942a
    k_proj: 7f16b4e5e6c1fde0
    v_proj: 045d222b4b1359e8
    q_rope: b794505dc4134710
    k_rope: 259908806a387f5f
    scores: 14bbfc3e4a68c961
    probs: c14456af513fb689
    attn_out: 2acba012e5be4d6a
    o_proj: ac49f9950b141c81
    resid_attn: 57bf704b6a6ffe89
    ln2: 40add466ccd29736
    gate_proj: 87ba8236e52c9299
    up_proj: de2ea18ef54ff1f7
    mlp_act: 0e204faa24adce41
    down_proj: 43fc6e11bd6959f8
    resid_mlp: 3e18f4f9956dd2a4
    final_norm: 99dab9d922313742
    logits: bbcd122d76abd125
    first_layer: embed=d74026 ln1=ab3050 q_proj=ab0d14 k_proj=a996e6 v_proj=05f1b6 q_rope=30c9cc k_rope=665429 scores=3c5db3 probs=05209e attn_out=f1b68b o_proj=b28f1e resid_attn=40b210 ln2=ae4847 gate_proj=646a64 up_proj=da20ad mlp_act=782aea down_proj=4514a4 resid_mlp=7ec499
    step_logits: 893e8c20fd04665c
    generated: 15 28 3 16
    argmax: dea0e54a701bc5baca00b3783758d10f8782c22d5b15c5ebe0be4b51e5183353
    witness: 25819b9d477ac7993a6b1adf5d549ced061faa2d7958f8bb96cab6e1a22e0690
    p0: 49daf6187fcb6df6
    p1: 5ee92626d5371ecf
    p2: 56c5227cf4182bad
    p3: 28ae28688f070961
    p4: f39b59a3a8404277
    p5: 738c678506d5fbc4
    p6: 19160c8b53c39ace
    p7: 3c9af004ddf9cf94
    p8: b8fb3b56098bba95
  tiny/ties:
    input: e97c8ec6608fc11b
    ids: 58 50 17
    embed: b95b9b12787c4795
    ln1: 3a6e684da080034b
    q_proj: f21e44915192b8e8
    k_proj: e15e32017d4cab9e
    v_proj: 42130f743f9c910d
    q_rope: 3f18164ac17c213f
    k_rope: d499492c9797c4c9
    scores: 81e21c838ab2bbb1
    probs: bcc8c1bef966268e
    attn_out: dcf5b8fecece7b75
    o_proj: bdffea3aa64cb2fe
    resid_attn: 07b570d63b146ec1
    ln2: 4f20a413b7785486
    gate_proj: 2861aca406088368
    up_proj: bad2cf158edbdd9b
    mlp_act: 7375a881f22a5078
    down_proj: 7516795024fa2e10
    resid_mlp: dbe3fccb8d9a718c
    final_norm: 2c9b088495dbdfa8
    logits: 98ca26598253eaab
    first_layer: embed=4f26b2 ln1=b46b1b q_proj=c5583c k_proj=3cccb5 v_proj=a781f4 q_rope=175799 k_rope=ecafb3 scores=81d2df probs=d08392 attn_out=50e03f o_proj=52abf2 resid_attn=c6a65a ln2=23186a gate_proj=84d51f up_proj=794dff mlp_act=f9bd97 down_proj=bfaa41 resid_mlp=fda7c3
    step_logits: b9b9a4eefadb0025
    generated: 4 0 0 0 0 0 4 0
    argmax: 8156f0f96f3f56032e622e7fcdd9b33e5dfa896e6594663125f1c6fc0bb5348d
    witness: 22c83fdd5fcee24a8d3d5fbbc23acf75ab3ab487954b30554f8116958b9dfeba
    p0: 9aa0237e887866f0
    p1: a9191d0ef65a1b70
    p2: ba1749ecd43285dd
    p3: 8863d5ba4f9c2a09
    p4: 336a64a5320c023e
    p5: ad701b418e7e7bd8
    p6: 7392f91be1c3711b
    p7: e2b3c1d6719a2742
    p8: f6834ae7828e6dd3
    p9: 438ee030ddb7a4c6
  tiny/untied/five-tokens:
    input: 2764bfa3c96349bf
    ids: 44 63 46 68 5
    embed: 4042307d0f433dee
    ln1: e43259a6413b862f
    q_proj: 2301ea88ae9c85db
    k_proj: 765b03096cc80d7f
    v_proj: eff3a815325d5c1f
    q_rope: fc2c9f82203ffc9f
    k_rope: bd4c9cb53f677699
    scores: a4a09ee07bac41c3
    probs: 8377dde817000bf8
    attn_out: 2431f0a4a8e33aef
    o_proj: d719f9c9cd560262
    resid_attn: 60f36b21e1ec9a35
    ln2: 022efda9b0d5abe1
    gate_proj: db5b309ec9a460e5
    up_proj: dac39f5ebce6b91f
    mlp_act: 044c472321bba4f4
    down_proj: 511e19308338aa71
    resid_mlp: de24df1875382b40
    final_norm: 19b3cebc9d50f52f
    logits: 8e9cd03189470f13
    first_layer: embed=51b3a8 ln1=20f604 q_proj=ab362b k_proj=06c22c v_proj=765b4c q_rope=bf02fe k_rope=14b54c scores=42b28a probs=81c8d4 attn_out=17169a o_proj=19a078 resid_attn=a7bead ln2=1ab8bc gate_proj=f4a415 up_proj=590a9e mlp_act=3e25ea down_proj=c6c024 resid_mlp=523ddf
    step_logits: 7cd67ecd68c6c3c2
    generated: 3 37 12 58 21 21
    argmax: f304ed92c4a2129f6455453e834cc5daec25f71fe53754df6d50bac38fcc065e
    witness: 6a29e328507321a55b2656d20e2ff29659ca34b63792b1a32382304d1f608a3b
    p0: 5d90c26e8784078a
    p1: 4154fde8bf6eb1f2
    p2: 62142823d2803cc5
    p3: 3fdc72cf42aa0726
    p4: 65e77ea5d8eb1222
    p5: 79091cf04a597b80
    p6: bcffb640463715d8
    p7: 3a33ea7b45d11d59
    p8: fe3ef535926d1189
    p9: 5824fc01dfc98002
  tiny/untied/one-token:
    input: 78c29bb397de886d
    ids: '2'
    embed: eaf6f4098790e28f
    ln1: e266eac70e75cf97
    q_proj: 56f1d82bb856d6a8
    k_proj: 5d114ac805c49921
    v_proj: f8fa7120defe5afe
    q_rope: ebbac276aa612ee4
    k_rope: f21f95ffa08008d9
    scores: 66e414a60837fb28
    probs: 041342170d589910
    attn_out: 51a6b4eeb8b3a724
    o_proj: f351150319d9b0eb
    resid_attn: 2eabf53cc64a3928
    ln2: a0baa2e5dc62012b
    gate_proj: bfbdd965af2993bb
    up_proj: b3ee83ff14bb940c
    mlp_act: 022988507c23dd3c
    down_proj: 3951f918f6ad3cfa
    resid_mlp: a0316cda9b5af5c6
    final_norm: 9d5c05e7097c14f9
    logits: 1a80613325827a1b
    first_layer: embed=69288b ln1=f66f94 q_proj=69e6d8 k_proj=347b7e v_proj=da0b89 q_rope=69e6d8 k_rope=347b7e scores=69855b probs=74c742 attn_out=3d7ff6 o_proj=443d97 resid_attn=7a8722 ln2=480ea5 gate_proj=8c1f29 up_proj=e97ee4 mlp_act=3a14d5 down_proj=cd1351 resid_mlp=d36010
    step_logits: 1a80613325827a1b
    generated: 55 13 32 13 32 40
    argmax: fed478f92446e587bcf338ae773ca1db889eecc8c5794366770ee2a5ad18e5a0
    witness: d9046eef595f664058a83f8244f3f586c884a0dda01f604d8526d97dd5108b15
    p0: 94c8f2631f342b1a
    p1: 32ed66e3936eb7e7
    p2: d67d0d333d8ecea6
    p3: 85afde9e8a5ca391
    p4: 4410852a0c85e4ec
    p5: 92338f51b6937e83
  tiny/untied/past-a-batch:
    input: 033bf5710fa42b34
    ids: 58 51 29 39 35 30 38 47 52 1 18 11 59 32 23 62 20 20 54 36 17 34 9 59 38 52 41 42 35 26 51 38 54 34 61
    embed: b509fd9de229a906
    ln1: df6681e43927c420
    q_proj: c21dc19b000efb00
    k_proj: b16c527352eac705
    v_proj: f4af53ab3eb22bf4
    q_rope: 911e81af1bd2b3e0
    k_rope: ba525af1a23ff279
    scores: 56770bc6a0f7382e
    probs: 7f11ac0ca2a065da
    attn_out: 43d35b5f3e0d0fc0
    o_proj: 99130fd3e1ff3779
    resid_attn: 4dbb30c60e9e3a9a
    ln2: 22c61c5b964450ab
    gate_proj: 85fe88bd899d9a55
    up_proj: 9db83d370bcb4811
    mlp_act: d2c5ab5da97ee088
    down_proj: af2e899397d67556
    resid_mlp: 4faa58ef02ddc973
    final_norm: 4da80bea7312343a
    logits: 270439d93cdb02d4
    first_layer: embed=38058a ln1=1baf8c q_proj=6997f9 k_proj=706d26 v_proj=eb9095 q_rope=86579c k_rope=564913 scores=7bb2ff probs=b6a966 attn_out=a25379 o_proj=6f5e95 resid_attn=dd67e6 ln2=7932c0 gate_proj=2043e0 up_proj=577ed8 mlp_act=57415b down_proj=835c52 resid_mlp=03603b
    step_logits: 121c64f8c1c38b4b
    generated: 37 22 34 60 60 60
    argmax: bd2f07d543c30ffcf804a02a27beff44fd084adadb9f6569f4459b8cdbc5274e
    witness: 02d22b6577bc4075502ffda788f503592630a7527b2253ff4547663c181321e8
    p0: 0b5a67742f5357e8
    p1: 01ada7f4f5c49eeb
    p2: 32cd120feb728313
    p3: 956824d0bb0d6753
    p4: 6b923bf08bb67d72
    p5: c1f3b50f1f2afd30
    p6: 110e718406c72b19
    p7: d4e464bf5c62f3df
    p8: f6958dd1bd26b2f4
    p9: 6d10d9dc06cd0f2a
    p10: c909280d944c190e
    p11: ad2dc4ff0eeab127
    p12: e0e4bd5d4b1b0d67
    p13: 4f9ec007485f09d5
    p14: 5014c6e48655bc63
    p15: 75f22cabe2e223c3
    p16: 3181d48f05485fa2
    p17: fe9afac7877a01e4
    p18: a3fb2c450d0b69ff
    p19: 935e723b9eb7ee9c
    p20: c813ee8dac4af656
    p21: c3008909464de602
    p22: 37badcc40ad3d043
    p23: 7fc1fe51047f9c35
    p24: 248313c0e84a0a2e
    p25: 285a8155264be9fe
    p26: 141b0e608b403ff6
    p27: ed960df1d1fbba5c
    p28: f2e7667a472c42ff
    p29: f52f8df78b427436
    p30: 4bc095a5265cc835
    p31: af67f72274301478
    p32: 9401c1d523332956
    p33: e09bb91a7e4fec5d
    p34: 4c336ba665b4b07f
    p35: 53c4de6acd2d5b42
    p36: d16633883840dd5b
    p37: 2496866ca9b00eec
    p38: 16f57c3b11afa1bc
    p39: 85043811d6c4be61
  tiny/whole-context:
    input: e75ca484e56e2062
    ids: 38 38 61 19 9 15 4 28 42 4 45 58 15 61 35 28 3 37 4 48 22 25 59 1 59 47 58 31 23 60 23 22 60 29 18 22 35 13 15 0 10 47 43 43 27 49 14 63 6 34 60 8 28 33 53 33 17 17 24 4
    embed: 13657364c0909f97
    ln1: 2b8d450cc16a4187
    q_proj: 4aa62733afa61e2e
    k_proj: 878536d4f8d2d669
    v_proj: 26f28c71681e9f13
    q_rope: 602a1d085479b0cf
    k_rope: 1a675868765303af
    scores: 4cf4ede933fd7811
    probs: 39470b9f698a8d27
    attn_out: f858d9e1338ad81a
    o_proj: dfa5936aaf79d01f
    resid_attn: 1f65378bcf6bedc9
    ln2: f71453371aa3b5ba
    gate_proj: 5a026faaa507c2b6
    up_proj: c7d2edb91bf53df2
    mlp_act: cd37a3168cf5588b
    down_proj: 85aace55a156f3ac
    resid_mlp: 73a8434444d3f1d2
    final_norm: 704754d076abef89
    logits: 624899060281d224
    first_layer: embed=da4e91 ln1=cade41 q_proj=0e1a20 k_proj=79cc2e v_proj=de7911 q_rope=be4f8f k_rope=52beaa scores=b27542 probs=c17029 attn_out=b05566 o_proj=06d64d resid_attn=aa1607 ln2=910b42 gate_proj=28e5ca up_proj=26f60a mlp_act=534670 down_proj=0f2cfd resid_mlp=53f675
    step_logits: b262fdc240bbfd80
    generated: 60 20 3 24 46
    argmax: 963066ce35a52bb8771f7199db219a15259f244169a9d76115194a8c453511b3
    witness: c2af5afedd66feee140f0eaa4e15b8aad93563a1e21b0fabdc33830166cfdcb7
    p0: 0101423ed26a1a76
    p1: 68f4c5f0336b563f
    p2: 047c3c46c318c485
    p3: ec326cd1fa86d70a
    p4: b2cc10c06b0d9dbc
    p5: 7d34b6a0485ef669
    p6: 224916d4b8f4fb2e
    p7: a4fe58304e784976
    p8: 8189434535784dbf
    p9: dea4136bb71d89ed
    p10: f83cac48b70df978
    p11: 9d66abfd713180e4
    p12: 9e8d05107f39130e
    p13: b0990c8d7297bd79
    p14: da5d7cf9e47ab971
    p15: ebbce4a8f92f9367
    p16: 822d28337dc7da6b
    p17: bbbea13cb3ba55e9
    p18: 9c63fc11bf91d12a
    p19: 87c3ab9b379959c4
    p20: d97679698c68a2b0
    p21: e3053d75e0833cfb
    p22: 94446549363678b0
    p23: d2c149838ffbe59a
    p24: 40ae40ca86575e08
    p25: d2f1309a0ff37b27
    p26: b06fcff1e3cc32d7
    p27: ba37e457adc0bc18
    p28: c096e56b64052f5b
    p29: f3d931b089f93307
    p30: 5a738dedb7489d50
    p31: 778b27d000fabda6
    p32: ac30cf71022418e9
    p33: 99e88d9ad9f4aff1
    p34: 680a0ead7dc90415
    p35: d5831e42b32e34fd
    p36: 62919286c1a4f22c
    p37: 2384d118db1153e2
    p38: a6a109a6474128ea
    p39: 6435fd479a5ccd47
    p40: bb3f22ade3c92af9
    p41: a0c0452990437c43
    p42: 7f4beb6d697cbee3
    p43: 85f62ff1da1fc896
    p44: a04a7c71326b060a
    p45: 7d7ea8430496b508
    p46: ca6ddf7bbc6f9cb3
    p47: 1c6bf9d1971acfe1
    p48: 9ecf48fa396e6650
    p49: 183381c83c90b4a7
    p50: 7045c7dcca0ee9e8
    p51: 1da64b951d725969
    p52: 5280c2495fa20f60
    p53: 161dcd4c1526e773
    p54: 685d009f08762b82
    p55: 243fc49717b10daa
    p56: 6e343e813bee17b1
    p57: a5ee56780f334810
    p58: cc534c0b6a5925f0
    p59: be5588bab74663cf
    p60: 18e1aecfe58c2cf7
    p61: 6bfc67fe60c97b3e
    p62: 7113391cc0056dca
    p63: 6f59c718aea090da
  tiny/window-switched-off:
    input: 106d20d0e5ca656b
    ids: 71 57 54 77
    embed: f30e38918d5ec1c1
    ln1: 633847d04d7bb6d9
    q_proj: c05b43284cae52b6
    k_proj: 553a0686a81d6461
    v_proj: 2cc6dc12bb31266f
    q_rope: 1ad7dff66b3ae03f
    k_rope: 17da0efa43bafd5d
    scores: ffc12e4321152856
    probs: 38d363affbc356d9
    attn_out: 497dfee66cdde44b
    o_proj: a0b46994cc51c344
    resid_attn: 7f0e9536f96f0360
    ln2: ad393ced0fbd9551
    gate_proj: a7ac45ee39bd3c1d
    up_proj: 82c3e9d9f726ba2c
    mlp_act: 7860456aeccb8f7a
    down_proj: 3d560ff9f9e51ef9
    resid_mlp: 47eaccaf5f92f160
    final_norm: 152cce1781a03279
    logits: d85807dba39a205d
    first_layer: embed=348948 ln1=ab3437 q_proj=a3eddf k_proj=6f3b63 v_proj=bf550b q_rope=298814 k_rope=6f4deb scores=90f5c8 probs=5b5f5f attn_out=6d3410 o_proj=888f26 resid_attn=f84289 ln2=b27b4b gate_proj=dde5b3 up_proj=c3e90e mlp_act=ed51a8 down_proj=e2de9e resid_mlp=fb9e27
    step_logits: fdd97d2951a01ee4
    generated: 54 70
    argmax: 15e5befba7beced03c908b6ddb8ac2f603a7241e6edfe82113892ae402ebae9e
    witness: 75a678a8fa16d116a9a6797c8b4e23b220e6a7897a59c83dcd47022c1898a57c
    p0: 9e95a1d94636f5d2
    p1: 7ccd0bf464909958
    p2: 7c4386995cac72ef
    p3: 5e6cf0e53244ef3c
    p4: 02269913aec6b7bb
  tokenizer/bytes/almost-special:
    input: 96f30e76d93a924a
    ids: 60 124 101 110 100 111 102 116 101 120 116 124 32 60 124 69 78 68 79 70 84 69 88 84 124 62
  tokenizer/bytes/digits-after-space:
    input: 3793b7c3acb62969
    ids: 272 32 49 50 32 111 114 264 49 50 48
  tokenizer/bytes/digits-decimal:
    input: c75a99d1ade3ab7f
    ids: 45 51 46 49 52 49 53 57 101 43 49 48 44 32 49 44 50 48 48 46 53 48
  tokenizer/bytes/digits-fractions-and-romans:
    input: d9685e4a51bf81f3
    ids: 49 194 189 32 120 194 178 32 226 133 171 32 226 145 160
  tokenizer/bytes/digits-in-words:
    input: 2dae4549693713b5
    ids: 97 49 98 50 50 32 120 56 54 95 54 52
  tokenizer/bytes/digits-other-scripts:
    input: 56f45ece7bdf0790
    ids: 217 163 217 164 217 165 32 224 165 170 224 165 168 32 239 188 145 239 188 146
  tokenizer/bytes/digits-run:
    input: 9bae102dc81e1f22
    ids: 49 50 51 52 53 54 55 56 57 48
  tokenizer/bytes/dropped-alone:
    input: 78809d28c2e9a393
    ids: ''
  tokenizer/bytes/dropped-between-words:
    input: 92d78a633d7491d5
    ids: 97 98
  tokenizer/bytes/dropped-every-control:
    input: 3bd18a732cae36c9
    ids: 6 19 20 22 29 33
  tokenizer/bytes/dropped-inside-a-word:
    input: 8019eeee69e9c626
    ids: '270'
  tokenizer/bytes/nothing-added-eight-tokens:
    input: 64cb5a18fb906161
    ids: 120 43 121 45 122 42 119 47
  tokenizer/bytes/nothing-added-empty:
    input: 4f476c7916de2227
    ids: ''
  tokenizer/bytes/nothing-added-one-token:
    input: 777c9b1c4d91c9a2
    ids: '97'
  tokenizer/bytes/script-arabic-hebrew:
    input: 16c17b38c5e2fedb
    ids: 217 133 216 177 216 173 216 168 216 167 32 216 168 216 167 217 132 216 185 216 167 217 132 217 133 32 215 169 215 156 215 149 215 157
  tokenizer/bytes/script-astral-letters:
    input: e53bdb1a3c804fe9
    ids: 240 157 148 152 240 157 148 171 240 157 148 166 32 240 144 144 183 97
  tokenizer/bytes/script-chinese-japanese:
    input: 4e08298ac24fdfd2
    ids: 275 173 230 150 135 229 136 134 232 175 141 227 128 130 227 129 147 227 130 147 227 129 171 227 129 161 227 129 175 275 150 231 149 140
  tokenizer/bytes/script-devanagari-thai:
    input: a7ae7379502fb12f
    ids: 224 164 168 224 164 174 224 164 184 224 165 141 224 164 164 224 165 135 32 224 164 166 224 165 129 224 164 168 224 164 191 224 164 175 224 164 190 32 224 184 170 224 184 167 224 184 177 224 184 170 224 184 148 224 184 181
  tokenizer/bytes/script-emoji:
    input: 280a2b4cd88b02ed
    ids: 111 107 32 240 159 145 141 240 159 143 189 32 240 159 145 169 226 128 141 240 159 146 187 240 159 135 171 240 159 135 183 32 226 157 164 239 184 143
  tokenizer/bytes/script-greek-cyrillic:
    input: '9226750540561576'
    ids: 206 154 206 177 206 187 206 183 206 188 206 173 207 129 206 177 44 32 208 191 209 128 208 184 208 178 208 181 209 130 32 208 188 208 184 209 128
  tokenizer/bytes/script-korean:
    input: d0455a811fb5fd9f
    ids: 236 149 136 235 133 149 237 149 152 236 132 184 236 154 148 32 236 132 184 234 179 132
  tokenizer/bytes/script-latin:
    input: 40bf5fa663d2d063
    ids: 67 97 102 269 32 83 116 114 97 195 159 101 32 110 97 195 175 118 101 32 197 129 195 179 100 197 186
  tokenizer/bytes/spaces-before-digit:
    input: 647ef7169f93e215
    ids: 97 265 49
  tokenizer/bytes/spaces-between:
    input: d269febd54a445d3
    ids: 116 257 32 258 264 264 258
  tokenizer/bytes/spaces-crlf-and-tabs:
    input: c56c20514a6de6e7
    ids: 97 13 10 9 98 9 9 13 10
  tokenizer/bytes/spaces-leading:
    input: 3e52acae3d4d962a
    ids: 264 258
  tokenizer/bytes/spaces-newlines:
    input: 7ceb66b6445ad65a
    ids: 97 10 10 98 32 266 10 32 99 10
  tokenizer/bytes/spaces-not-white-space:
    input: 438e790528a9e7f6
    ids: 97 226 128 139 32 28 98 239 187 191
  tokenizer/bytes/spaces-one:
    input: fd26102313abd65a
    ids: '32'
  tokenizer/bytes/spaces-trailing:
    input: 20adb05b142d7b2c
    ids: 116 257 264 264
  tokenizer/bytes/spaces-unicode:
    input: 7b4ff56a9935a55b
    ids: 97 194 160 98 226 128 131 226 128 131 99 227 128 128 194 133 100 226 128 168
  tokenizer/bytes/special-alone:
    input: c09539b45f1c73b8
    ids: '0'
  tokenizer/bytes/special-chat:
    input: aa768c4a7dc58c56
    ids: 60 124 105 109 95 115 116 97 114 116 124 62 117 115 101 114 10 72 105 60 124 105 109 95 101 110 100 124 62 10
  tokenizer/bytes/special-in-text:
    input: 09f5ce70da7e800e
    ids: 116 257 32 0 258 0
  tokenizer/bytes/unnormalised-accents:
    input: 746fcbb7bc72f48d
    ids: 99 97 102 101 204 129 271 204 136 204 163
  tokenizer/bytes/unnormalised-compatibility:
    input: 11e8f4628e24f13d
    ids: 226 132 171 32 239 172 129 110
  tokenizer/bytes/unnormalised-jamo:
    input: 4e09369f5d6c3805
    ids: 225 132 146 225 133 161 225 134 171
  tokenizer/bytes/words-code:
    input: 98fa19d5ae36d07d
    ids: 102 110 32 109 97 272 40 41 32 123 10 265 32 108 101 116 32 120 32 61 32 38 118 91 48 93 59 32 47 47 258 10 125
  tokenizer/bytes/words-contractions:
    input: 85429b80045cc0fd
    ids: 105 116 267 32 119 101 39 114 101 32 73 39 118 101 32 73 39 109 32 257 39 108 108 32 115 257 39 100 32 99 97 110 39 116
  tokenizer/bytes/words-punctuation:
    input: ab4142bfa4ffce90
    ids: 97 270 46 32 40 116 257 41 32 45 45 262 63 33 271 46 97
  tokenizer/bytes/words-quotes-and-escapes:
    input: f641b4886ed22579
    ids: 34 97 92 98 34 32 1 32 127
  tokenizer/bytes/words-repeats:
    input: 0149e456886c4e20
    ids: 260 260 261 32 259 259
  tokenizer/bytes/words-upper-case-contractions:
    input: 7d9f0e91cbd1b0ed
    ids: 73 84 39 83 32 67 65 78 39 84 32 39 39 115 32 39 115 97 109
  tokenizer/bytes/words-url:
    input: 976a89ca326f57af
    ids: 104 116 116 112 115 58 47 47 101 120 97 109 112 108 101 46 111 114 103 47 97 63 98 61 49 38 99 61 37 50 48 35 116 257
  tokenizer/normative-prompt:
    input: 34456541752ec802
    ids: 6403 1980 253 655
  tokenizer/smollm2-135m/almost-special:
    input: 0920df6a430fde5b
    ids: 44 108 486 1714 2692 108 2067 108 2680 14894 9940 18309 108 46
  tokenizer/smollm2-135m/digits-after-space:
    input: c6b84216a9166c89
    ids: 254 216 33 34 355 256 33 34 32
  tokenizer/smollm2-135m/digits-decimal:
    input: 4b135b1c5fbabc68
    ids: 29 35 30 33 36 33 37 41 85 27 33 32 28 216 33 28 34 32 32 30 37 32
  tokenizer/smollm2-135m/digits-fractions-and-romans:
    input: 596f5f14bd9182e0
    ids: 33 16738 1792 19133 216 173 223 121 216 173 235 250
  tokenizer/smollm2-135m/digits-in-words:
    input: 150924ed6d835a40
    ids: 81 33 82 34 34 1792 40 38 79 38 36
  tokenizer/smollm2-135m/digits-other-scripts:
    input: a2804f63437aa522
    ids: 164 113 164 114 164 115 216 9310 120 9310 118 216 8083 235 8083 236
  tokenizer/smollm2-135m/digits-run:
    input: 70230149cefb7e32
    ids: 33 34 35 36 37 38 39 40 41 32
  tokenizer/smollm2-135m/dropped-alone:
    input: 21a96f04d2c91e78
    ids: ''
  tokenizer/smollm2-135m/dropped-between-words:
    input: 0f0552fd0b9e54f4
    ids: 81 82
  tokenizer/smollm2-135m/dropped-every-control:
    input: 9ea35e0e60da171a
    ids: '17'
  tokenizer/smollm2-135m/dropped-inside-a-word:
    input: 3d97bca4f744c39f
    ids: '950'
  tokenizer/smollm2-135m/nothing-added-eight-tokens:
    input: 04e0caa2d3f81c01
    ids: 104 27 105 29 106 26 103 31
  tokenizer/smollm2-135m/nothing-added-empty:
    input: e843e3d927410cc7
    ids: ''
  tokenizer/smollm2-135m/nothing-added-one-token:
    input: 49cbe8c574fe20c2
    ids: '81'
  tokenizer/smollm2-135m/script-arabic-hebrew:
    input: 5f2257d99fcda2f2
    ids: 21706 20602 44626 31462 10805 45726 22208 34966 22208 21706 12960 119 31838 23970 162 247
  tokenizer/smollm2-135m/script-astral-letters:
    input: f54c8f53e64faf88
    ids: 23159 238 242 23159 238 121 23159 238 116 216 187 234 234 132 81
  tokenizer/smollm2-135m/script-chinese-japanese:
    input: 8c10a7144b09ad82
    ids: 28589 29184 37349 16313 231 19076 7365 237 10391 237 41152 7365 111 7365 124 7906 240 178 239 230
  tokenizer/smollm2-135m/script-devanagari-thai:
    input: 55bb20fec2c70281
    ids: 30658 35090 38770 16525 26293 30581 12335 116 42990 30658 27011 32932 18075 216 10283 120 10283 117 10283 126 10283 120 10283 238 10283 130
  tokenizer/smollm2-135m/script-emoji:
    input: 31481a2e9a3dfde0
    ids: 2231 15107 235 231 10813 233 138 15107 235 119 321 231 10813 236 136 10813 225 121 10813 225 132 4636 247 114 31752
  tokenizer/smollm2-135m/script-greek-cyrillic:
    input: 8d7ec95dd3fd96f7
    ids: 153 244 8998 17162 25723 16674 34075 13583 8998 28 21985 46879 16464 32547 41337 7872 9175
  tokenizer/smollm2-135m/script-korean:
    input: 5f21122a6cfdc169
    ids: 183 239 226 182 223 239 33085 242 183 222 133 183 244 238 18601 222 133 181 128 222
  tokenizer/smollm2-135m/script-latin:
    input: 1959920abbd33b93
    ids: 51 1939 2756 19144 34878 85 15486 46494 18811 219 7342 84 144 135
  tokenizer/smollm2-135m/spaces-before-digit:
    input: c2bd208ed55605d8
    ids: 81 333 33
  tokenizer/smollm2-135m/spaces-between:
    input: 9111e3ac6a8cbd66
    ids: 1195 216 260 289 260
  tokenizer/smollm2-135m/spaces-crlf-and-tabs:
    input: 73bcbcf10f527edf
    ids: 81 2738 197 82 1656 2738
  tokenizer/smollm2-135m/spaces-leading:
    input: 14fd91b9cb7f43fd
    ids: 256 260
  tokenizer/smollm2-135m/spaces-newlines:
    input: d38e498e53b58cf6
    ids: 81 198 198 82 216 16506 265 198
  tokenizer/smollm2-135m/spaces-not-white-space:
    input: 7f9336b061539030
    ids: 81 321 229 216 213 82 186 136 140
  tokenizer/smollm2-135m/spaces-one:
    input: 993bbabc55953fe9
    ids: '216'
  tokenizer/smollm2-135m/spaces-trailing:
    input: ca3508b1e1431a20
    ids: 1195 289
  tokenizer/smollm2-135m/spaces-unicode:
    input: ca72ad4aaf95f6a7
    ids: 81 15442 82 321 221 321 221 83 12109 218 141 223 84 321 118
  tokenizer/smollm2-135m/special-alone:
    input: 335c78d8f1c3fac3
    ids: '0'
  tokenizer/smollm2-135m/special-chat:
    input: ac2d86f83463a5df
    ids: 1 4093 198 26843 2 198
  tokenizer/smollm2-135m/special-in-text:
    input: 9cb0fa4a31c8080b
    ids: 1195 216 0 260 0
  tokenizer/smollm2-135m/unnormalised-accents:
    input: bb76d805a7ed3920
    ids: 83 9980 151 219 253 151 226 151 113
  tokenizer/smollm2-135m/unnormalised-compatibility:
    input: e0887efd7cfa7ed0
    ids: 13993 121 40367 94
  tokenizer/smollm2-135m/unnormalised-jamo:
    input: 82c57f28f8ee5b10
    ids: 172 222 236 172 223 111 172 224 121
  tokenizer/smollm2-135m/words-code:
    input: aaf42e2dbcb49399
    ids: 7853 1085 1000 1662 472 1303 1792 446 1456 102 75 32 26695 13241 260 198 109
  tokenizer/smollm2-135m/words-contractions:
    input: f3e5cd935a21eb00
    ids: 269 506 392 2316 339 3543 339 5248 384 3060 1041 6737 416 982
  tokenizer/smollm2-135m/words-punctuation:
    input: 48fbb473e0f6b6f2
    ids: 81 2026 365 1195 25 3009 258 17593 253 30 81
  tokenizer/smollm2-135m/words-quotes-and-escapes:
    input: 52ef2f92bbec733d
    ids: 18 81 76 82 18 216 190 216 217
  tokenizer/smollm2-135m/words-repeats:
    input: 48843b54509119f1
    ids: 46880 11510 81 453 369
  tokenizer/smollm2-135m/words-upper-case-contractions:
    input: 7b72563c3702f4dd
    ids: 2901 23 67 27190 23 68 10922 99 637 45187
  tokenizer/smollm2-135m/words-url:
    input: a1f1a3b2a03adb0a
    ids: 4687 1742 7434 30 2295 31 81 47 82 45 33 22 83 23446 34 32 19 1195
  training/add/1-rows:
    input: e1b56d43502b6eb1
    out_sha256: b1b1150e41f157c6ae471079373e48af7281cb2442131051d62a7287cc3c1314
  training/add/5-rows:
    input: 31ac01df0f6dab1f
    out_sha256: 6e8be8e4c478f0ca29b84a066cd603b985da34daed8560fe6ee9bc872353a105
  training/cross-entropy/1-within-3:
    input: 138819ee554ebcf2
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/1-within-3000000:
    input: 1ee4a30733b23d22
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/1-within-600000:
    input: 4558adbd6663a5f7
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/1-within-65536:
    input: 0a5fcd6b39d13735
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/10-within-3:
    input: deeefc430becddb9
    out_sha256: 0b5f18d68f829031e213cceefd56fb6e0e727f5c2098588f2cc179d64e8be03c
  training/cross-entropy/10-within-3000000:
    input: 34f4b551c1f4e6f9
    out_sha256: ed793eebaeaca072072ad207f84f35bdafa6bcca7901704a4c69d902c9333c55
  training/cross-entropy/10-within-600000:
    input: cb348f55b0f7ba8f
    out_sha256: 5d30a4bce84dce20100d724658bd9621d33eba5f25eb71ee5a548d76b4202624
  training/cross-entropy/10-within-65536:
    input: b3e5717895d27c07
    out_sha256: 5ebe9948e775f05afd441db338d8c1c43f858a8cc02cd76e62fe169639d94864
  training/cross-entropy/100-within-3:
    input: 6581da0fd402d4f5
    out_sha256: 4d43a9db867333b59befb7e6d881bea270b8a97d58bff6d95efcca04c63b5239
  training/cross-entropy/100-within-3000000:
    input: 73a1d186e5a8d3a6
    out_sha256: c3ff358c328e129bfffcd38f7ebfe715c855107d1ecf59fc07821c7926cda954
  training/cross-entropy/100-within-600000:
    input: 031737426fd3cb7a
    out_sha256: 8f4eac57ec5825df882c21255fd42cc2e5fc55d4e94dab2ff4b18a995c05e405
  training/cross-entropy/100-within-65536:
    input: 5d7b469537f881df
    out_sha256: d583f3c6d4685409d98038bb2752c0b5b097b175a2e152119d0c442c00358e8d
  training/cross-entropy/2-within-3:
    input: fcf3bc1fbec92a71
    out_sha256: 5ffa3fd3fb5b3d18e70dd2ea6be155868a62b9d2210d74ce0df1e5bde5c8ea3f
  training/cross-entropy/2-within-3000000:
    input: 390235ffc33125c1
    out_sha256: 6c7df4fc09a9d7ee870a80d8001a295dc6aea6ef47ab0e544ca6c4d24fea3817
  training/cross-entropy/2-within-600000:
    input: 2e0f33087edbfe67
    out_sha256: 499d42592f985b19c0112b2f49a215c944ae7f89e6662bbb45020fd3ba5fda5c
  training/cross-entropy/2-within-65536:
    input: 9a426844aced1f49
    out_sha256: 26e25b8a63077cdda22243e3e0130bc3c1e49d8ddd03491f77aececa78bb77b2
  training/cross-entropy/far-right:
    input: 2bf2b1006a43bab3
    out: 0 0 0
  training/cross-entropy/far-wrong:
    input: 5835fb54130f8147
    out: refused
  training/fit/deep-by-1:
    input: 72b2260c569aa5ad
    out_sha256: 707370c2f5c64b30cddafb3d68f71310940ec16532896de4095e023dd415bc7d
  training/fit/deep-by-64:
    input: 955e1de93c5290ea
    out_sha256: 6994d44fb26b0aff100e91d9f0f489972a4b39214b52e5e41dd6b16469eb2c17
  training/fit/deep-by-8:
    input: 5a10482785322481
    out_sha256: fc3acf505acc43d090ac95cb4fe32386ad30ec504153bddbd6310c81819a1181
  training/fit/linear-by-1:
    input: cb8d65ef60667f18
    out_sha256: 628dceb41ddd93093c658013246f6d58023358b9f5044bcbf973907611f67633
  training/fit/linear-by-64:
    input: 5cb2a98425a8b6db
    out_sha256: 6aaae4d014bc1f709da9682c1da3a8c46d05de239d2d7b6d6808b6db620914ef
  training/fit/linear-by-8:
    input: d9fc088743258e9f
    out_sha256: 99bf86689f15211a956b6fe094e1b9f4ca322a633244b03d8f1cc20bce662a34
  training/four-samples/one-by-one-backwards:
    input: 9776f208272d91ae
    out: 65536 16384 200704 16384 -688128 -180224
  training/four-samples/whole:
    input: 808a02c285cef980
    out: 16384 200704 16384 65536 -688128 -180224
  training/gradient-range/alternates:
    input: 7d8118b79ce2b2e4
    out: 30518 -30518 30518 2000000000
  training/gradient-range/rises-first:
    input: 72c2084f2c1b0dd9
    out: 30518 30518 -30518 2000000000
  training/gradient-range/too-large:
    input: 6a8c6a906130f61d
    out: refused
  training/large-and-small:
    input: 48d4336e8cd0f4ea
    out: 0 0 0 0 0 16777220
  training/matmul/1x1x1:
    input: d409b7dd676ab52c
    out: -232 -169 5240
  training/matmul/1x33x33:
    input: bd0670544635941f
    out_sha256: b3491336db3122bca368d5dffd7c4540dd29186f0d2a939ec3fa4ef2766d81be
  training/matmul/1x63x63:
    input: 225fda60e7ac9d0a
    out_sha256: 27ed14018d1d6144b4d837f31bf2de158363d2b10ebe81808e223270f87feafc
  training/matmul/1x7x7:
    input: 1e7431e67fd356a6
    out_sha256: e9d07b8935ca3b06513202da841a1de2ed44a819cfe0e4a1e6f1b81e9d5b5327
  training/matmul/9x1x1:
    input: 8088ad1eaad29c3d
    out_sha256: 28b9552d322d85e8959937f2e3e8dc1c3d140f63b8c688d160c6373718f3f84f
  training/matmul/9x33x33:
    input: 5c458dbe5a24a006
    out_sha256: d3f84b49200907ee7035a8903d677e271fa5514408752f726c7092cb56ad8ece
  training/matmul/9x63x63:
    input: 2f0b6babb92a5cb1
    out_sha256: 804e73f46b047fdd4956bc04f6d13a3895e44c0ea4436ff8ffd2e8fa296c1453
  training/matmul/9x7x7:
    input: 60b5450bae6759f6
    out_sha256: bf0295282d77a683cd8babef49c5d5e613d824fd34e8234ae16e0dbe89705a04
  training/matvec/1x1x1:
    input: 0239fcf8b22f5dc9
    out: -272 250 -195
  training/matvec/1x33x33:
    input: 21741afea2cce508
    out_sha256: 85a9d183fec397b9a1ab863d64ef19c0108c1a01e6c862291127d83a3b05be4e
  training/matvec/1x63x63:
    input: 2dc01af30800bded
    out_sha256: bf9cc6f21c5befbe104d56e8015a31d0cb1670839a081022b7665d996b9147da
  training/matvec/1x7x7:
    input: ae39e91d8de0d369
    out_sha256: 4855b63d496b19fbec1910748cf9725e9d63757b46a48ade9818db19ffac0693
  training/matvec/9x1x1:
    input: 2cae61925e9a9e33
    out_sha256: 134910217ad0e1cdd727221f7a6b7e95b0d4c0820c2b026b95b6a7f6557cd8d8
  training/matvec/9x33x33:
    input: aa82f41c3744c500
    out_sha256: 8a7499677aa9a9f1b397bb213e61479d2535002f471bef9f1c961fe265452057
  training/matvec/9x63x63:
    input: 63e3a1714d357b65
    out_sha256: 1bcea524579765605e5a5cb7c9e3d3fd732f6a2b1424f5712932872e3621d55a
  training/matvec/9x7x7:
    input: dd4a17b1a14bbf6b
    out_sha256: 1b3bb8e239711b7abfb02f743866a8e7069f8d857f7070581f59eeef1cd68e88
  training/micro-batches/1:
    input: b095808d64a71167
    out_sha256: b0a00ee05771cef3c4dce93bb9eeeb7d31b13e5ccbd2c6ef7093ced380ba1aaf
  training/micro-batches/17:
    input: 24292378d8ccaa38
    out_sha256: 114e85dae063cbbd7e6024694f723a4318ad9086384fc68f2a22267f25568e7e
  training/micro-batches/4:
    input: 10caa517c2a23d06
    out_sha256: 9429b48ef54d7001a1626f8361fcd3d589bcf6228aebe845f0266ba328724781
  training/mul/1-rows:
    input: d19f32eeae284f86
    out_sha256: a7ae0fd68a198f882744935e6c3567e1beaa5706cfa2d8d57a1bab8e4fc3314a
  training/mul/5-rows:
    input: d08b0c29a91e5489
    out_sha256: 90ec97421ecaffbf88c8bee5acd789a10e69afdb3ffa34d7d413b10a1e39c9e5
  training/order/1-in-epoch-0:
    input: 52222ccd9bdd3cc8
    out: '0'
  training/order/1-in-epoch-3:
    input: 278949dbd2e67503
    out: '0'
  training/order/1000-in-epoch-0:
    input: 12959c16f9798e33
    out_sha256: a21ce4df8ab39219d8c4d850c68eded8dd5f0c036dbd2446777cf51988a05d3b
  training/order/1000-in-epoch-3:
    input: 445b34d468e14a8f
    out_sha256: fc6f4d95fec4599d36881dc6f637df9b5c30402797477890988939596beeb941
  training/order/2-in-epoch-0:
    input: c36e49ce84d724a8
    out: 1 0
  training/order/2-in-epoch-3:
    input: ee788695f262c8f8
    out: 0 1
  training/order/8-in-epoch-0:
    input: beb6f992deddc372
    out: 7 0 6 3 4 5 1 2
  training/order/8-in-epoch-3:
    input: 90861bb92367ffc9
    out: 5 3 0 1 4 2 6 7
  training/range/greatest:
    input: 59cf73c2b7706117
    out: 2147483647 65536 65536
  training/range/least:
    input: 8387525f02bd2e79
    out: -2147483648 65536 65536
  training/range/past-greatest:
    input: d6ae6c2b375ec5e6
    out: refused
  training/range/past-least:
    input: 127b5f8fa2755c7e
    out: refused
  training/relu:
    input: 9ff7019e57993b40
    out: 0 0 1 70000 0 0 65536 65536
  training/rounding/matmul:
    input: 130abb7ff30da53b
    out_sha256: 85b67c55e75b8654843caa750e3e7c28dfc2ca458247ee6d899f0b45b0d98f15
  training/rounding/mul:
    input: 556d9673e78caffc
    out_sha256: 85b67c55e75b8654843caa750e3e7c28dfc2ca458247ee6d899f0b45b0d98f15
  training/sgd/momentum-0:
    input: 513959f79ae6626e
    out_sha256: 4f962f59baf4b7daf010cc9378d4df92ef95e8836fa6448a36d0890f2d190c60
  training/sgd/momentum-58982:
    input: 157f9fc7026d3119
    out_sha256: 09556738185a8362184610bea7ce440ff0509dc14c0493ca143ad7851e7c517c
  training/sgd/momentum-65535:
    input: 010b9b60ae4ff153
    out_sha256: cd7449036541060f918678b97a63a32d41d0126e96013c03b8cae89b83ac2bda
  training/sgd/overflow:
    input: 85b31e5d221c34ff
    out: refused
  training/sgd/small-updates:
    input: 1304e4c26f868476
    out: 65532 -65532 65520 -65540
  training/sgd/ties:
    input: 10b401555be1f363
    out: 0 0 0 2
  training/squared-error/1:
    input: bbc011be53b6a393
    out_sha256: 5777d235b68f781159e3b2ec935473f99f1bbd032ff3e6dbebbea87e45b52b8d
  training/squared-error/10:
    input: dcc78089ac12bf0a
    out_sha256: e674d8687762775b68fd96141149c3f856083af02afe1ae8700be03e617aec43
  training/squared-error/3:
    input: 157d7aba1610a862
    out_sha256: 348effffccf3de0451060dd45b1901880814547b371d340f222d664ab6a05766
  training/squared-error/4:
    input: b818ac9270606c9e
    out_sha256: 5b882155ae6d87a75d1b92f0d311ada8cb90f6d4f98443844ddd86a10e602303
  training/used-twice:
    input: d1b71bd743370d10
    out_sha256: 393cf6c8f16eac6c52d1de2ae16bfc04a464402292209a31600fab4ea70e2c1a
  training/weights/1:
    input: f4e652632d410144
    out: 100470 -90881 83547
  training/weights/7:
    input: e9600c2f1783bbca
    out_sha256: 778861a41643aaf67b35cb9d546872072f2d0a249a9f4c74eb941213cedd3ed4
  training/weights/784:
    input: 70d62431aabf692e
    out_sha256: 17500d528c9263713ba5a1759734e1741441a7c13de57116fca1553de4488a40
  training/wide-sum/comes-back:
    input: 9b5280e17f9dff72
    out: '-32768'
  training/wide-sum/wraps-to-zero:
    input: 6b1589dbc8dcfd73
    out: refused
