typedef unsigned long long u64;
struct item_a1 { struct item_a8 *other; u64 v; };
struct item_a2 { struct item_a15 *other; u64 v; };
struct item_a3 { struct item_a22 *other; u64 v; };
struct item_a4 { struct item_a29 *other; u64 v; };
struct item_a5 { struct item_a36 *other; u64 v; };
struct item_a6 { struct item_a43 *other; u64 v; };
struct item_a7 { struct item_a50 *other; u64 v; };
struct item_a8 { struct item_a57 *other; u64 v; };
struct item_a9 { struct item_a64 *other; u64 v; };
struct item_a10 { struct item_a71 *other; u64 v; };
struct item_a11 { struct item_a78 *other; u64 v; };
struct item_a12 { struct item_a85 *other; u64 v; };
struct item_a13 { struct item_a92 *other; u64 v; };
struct item_a14 { struct item_a99 *other; u64 v; };
struct item_a15 { struct item_a106 *other; u64 v; };
struct item_a16 { struct item_a113 *other; u64 v; };
struct item_a17 { struct item_a120 *other; u64 v; };
struct item_a18 { struct item_a127 *other; u64 v; };
struct item_a19 { struct item_a134 *other; u64 v; };
struct item_a20 { struct item_a141 *other; u64 v; };
struct item_a21 { struct item_a148 *other; u64 v; };
struct item_a22 { struct item_a155 *other; u64 v; };
struct item_a23 { struct item_a162 *other; u64 v; };
struct item_a24 { struct item_a169 *other; u64 v; };
struct item_a25 { struct item_a176 *other; u64 v; };
struct item_a26 { struct item_a183 *other; u64 v; };
struct item_a27 { struct item_a190 *other; u64 v; };
struct item_a28 { struct item_a197 *other; u64 v; };
struct item_a29 { struct item_a204 *other; u64 v; };
struct item_a30 { struct item_a211 *other; u64 v; };
struct item_a31 { struct item_a218 *other; u64 v; };
struct item_a32 { struct item_a225 *other; u64 v; };
struct item_a33 { struct item_a232 *other; u64 v; };
struct item_a34 { struct item_a239 *other; u64 v; };
struct item_a35 { struct item_a246 *other; u64 v; };
struct item_a36 { struct item_a253 *other; u64 v; };
struct item_a37 { struct item_a260 *other; u64 v; };
struct item_a38 { struct item_a267 *other; u64 v; };
struct item_a39 { struct item_a274 *other; u64 v; };
struct item_a40 { struct item_a281 *other; u64 v; };
struct item_a41 { struct item_a288 *other; u64 v; };
struct item_a42 { struct item_a295 *other; u64 v; };
struct item_a43 { struct item_a302 *other; u64 v; };
struct item_a44 { struct item_a309 *other; u64 v; };
struct item_a45 { struct item_a316 *other; u64 v; };
struct item_a46 { struct item_a323 *other; u64 v; };
struct item_a47 { struct item_a330 *other; u64 v; };
struct item_a48 { struct item_a337 *other; u64 v; };
struct item_a49 { struct item_a344 *other; u64 v; };
struct item_a50 { struct item_a351 *other; u64 v; };
struct item_a51 { struct item_a358 *other; u64 v; };
struct item_a52 { struct item_a365 *other; u64 v; };
struct item_a53 { struct item_a372 *other; u64 v; };
struct item_a54 { struct item_a379 *other; u64 v; };
struct item_a55 { struct item_a386 *other; u64 v; };
struct item_a56 { struct item_a393 *other; u64 v; };
struct item_a57 { struct item_a400 *other; u64 v; };
struct item_a58 { struct item_a407 *other; u64 v; };
struct item_a59 { struct item_a414 *other; u64 v; };
struct item_a60 { struct item_a421 *other; u64 v; };
struct item_a61 { struct item_a428 *other; u64 v; };
struct item_a62 { struct item_a435 *other; u64 v; };
struct item_a63 { struct item_a442 *other; u64 v; };
struct item_a64 { struct item_a449 *other; u64 v; };
struct item_a65 { struct item_a456 *other; u64 v; };
struct item_a66 { struct item_a463 *other; u64 v; };
struct item_a67 { struct item_a470 *other; u64 v; };
struct item_a68 { struct item_a477 *other; u64 v; };
struct item_a69 { struct item_a484 *other; u64 v; };
struct item_a70 { struct item_a491 *other; u64 v; };
struct item_a71 { struct item_a498 *other; u64 v; };
struct item_a72 { struct item_a505 *other; u64 v; };
struct item_a73 { struct item_a512 *other; u64 v; };
struct item_a74 { struct item_a519 *other; u64 v; };
struct item_a75 { struct item_a526 *other; u64 v; };
struct item_a76 { struct item_a533 *other; u64 v; };
struct item_a77 { struct item_a540 *other; u64 v; };
struct item_a78 { struct item_a547 *other; u64 v; };
struct item_a79 { struct item_a554 *other; u64 v; };
struct item_a80 { struct item_a561 *other; u64 v; };
struct item_a81 { struct item_a568 *other; u64 v; };
struct item_a82 { struct item_a575 *other; u64 v; };
struct item_a83 { struct item_a582 *other; u64 v; };
struct item_a84 { struct item_a589 *other; u64 v; };
struct item_a85 { struct item_a596 *other; u64 v; };
struct item_a86 { struct item_a603 *other; u64 v; };
struct item_a87 { struct item_a610 *other; u64 v; };
struct item_a88 { struct item_a617 *other; u64 v; };
struct item_a89 { struct item_a624 *other; u64 v; };
struct item_a90 { struct item_a631 *other; u64 v; };
struct item_a91 { struct item_a638 *other; u64 v; };
struct item_a92 { struct item_a645 *other; u64 v; };
struct item_a93 { struct item_a652 *other; u64 v; };
struct item_a94 { struct item_a659 *other; u64 v; };
struct item_a95 { struct item_a666 *other; u64 v; };
struct item_a96 { struct item_a673 *other; u64 v; };
struct item_a97 { struct item_a680 *other; u64 v; };
struct item_a98 { struct item_a687 *other; u64 v; };
struct item_a99 { struct item_a694 *other; u64 v; };
struct item_a100 { struct item_a701 *other; u64 v; };
struct item_a101 { struct item_a708 *other; u64 v; };
struct item_a102 { struct item_a715 *other; u64 v; };
struct item_a103 { struct item_a722 *other; u64 v; };
struct item_a104 { struct item_a5 *other; u64 v; };
struct item_a105 { struct item_a12 *other; u64 v; };
struct item_a106 { struct item_a19 *other; u64 v; };
struct item_a107 { struct item_a26 *other; u64 v; };
struct item_a108 { struct item_a33 *other; u64 v; };
struct item_a109 { struct item_a40 *other; u64 v; };
struct item_a110 { struct item_a47 *other; u64 v; };
struct item_a111 { struct item_a54 *other; u64 v; };
struct item_a112 { struct item_a61 *other; u64 v; };
struct item_a113 { struct item_a68 *other; u64 v; };
struct item_a114 { struct item_a75 *other; u64 v; };
struct item_a115 { struct item_a82 *other; u64 v; };
struct item_a116 { struct item_a89 *other; u64 v; };
struct item_a117 { struct item_a96 *other; u64 v; };
struct item_a118 { struct item_a103 *other; u64 v; };
struct item_a119 { struct item_a110 *other; u64 v; };
struct item_a120 { struct item_a117 *other; u64 v; };
struct item_a121 { struct item_a124 *other; u64 v; };
struct item_a122 { struct item_a131 *other; u64 v; };
struct item_a123 { struct item_a138 *other; u64 v; };
struct item_a124 { struct item_a145 *other; u64 v; };
struct item_a125 { struct item_a152 *other; u64 v; };
struct item_a126 { struct item_a159 *other; u64 v; };
struct item_a127 { struct item_a166 *other; u64 v; };
struct item_a128 { struct item_a173 *other; u64 v; };
struct item_a129 { struct item_a180 *other; u64 v; };
struct item_a130 { struct item_a187 *other; u64 v; };
struct item_a131 { struct item_a194 *other; u64 v; };
struct item_a132 { struct item_a201 *other; u64 v; };
struct item_a133 { struct item_a208 *other; u64 v; };
struct item_a134 { struct item_a215 *other; u64 v; };
struct item_a135 { struct item_a222 *other; u64 v; };
struct item_a136 { struct item_a229 *other; u64 v; };
struct item_a137 { struct item_a236 *other; u64 v; };
struct item_a138 { struct item_a243 *other; u64 v; };
struct item_a139 { struct item_a250 *other; u64 v; };
struct item_a140 { struct item_a257 *other; u64 v; };
struct item_a141 { struct item_a264 *other; u64 v; };
struct item_a142 { struct item_a271 *other; u64 v; };
struct item_a143 { struct item_a278 *other; u64 v; };
struct item_a144 { struct item_a285 *other; u64 v; };
struct item_a145 { struct item_a292 *other; u64 v; };
struct item_a146 { struct item_a299 *other; u64 v; };
struct item_a147 { struct item_a306 *other; u64 v; };
struct item_a148 { struct item_a313 *other; u64 v; };
struct item_a149 { struct item_a320 *other; u64 v; };
struct item_a150 { struct item_a327 *other; u64 v; };
struct item_a151 { struct item_a334 *other; u64 v; };
struct item_a152 { struct item_a341 *other; u64 v; };
struct item_a153 { struct item_a348 *other; u64 v; };
struct item_a154 { struct item_a355 *other; u64 v; };
struct item_a155 { struct item_a362 *other; u64 v; };
struct item_a156 { struct item_a369 *other; u64 v; };
struct item_a157 { struct item_a376 *other; u64 v; };
struct item_a158 { struct item_a383 *other; u64 v; };
struct item_a159 { struct item_a390 *other; u64 v; };
struct item_a160 { struct item_a397 *other; u64 v; };
struct item_a161 { struct item_a404 *other; u64 v; };
struct item_a162 { struct item_a411 *other; u64 v; };
struct item_a163 { struct item_a418 *other; u64 v; };
struct item_a164 { struct item_a425 *other; u64 v; };
struct item_a165 { struct item_a432 *other; u64 v; };
struct item_a166 { struct item_a439 *other; u64 v; };
struct item_a167 { struct item_a446 *other; u64 v; };
struct item_a168 { struct item_a453 *other; u64 v; };
struct item_a169 { struct item_a460 *other; u64 v; };
struct item_a170 { struct item_a467 *other; u64 v; };
struct item_a171 { struct item_a474 *other; u64 v; };
struct item_a172 { struct item_a481 *other; u64 v; };
struct item_a173 { struct item_a488 *other; u64 v; };
struct item_a174 { struct item_a495 *other; u64 v; };
struct item_a175 { struct item_a502 *other; u64 v; };
struct item_a176 { struct item_a509 *other; u64 v; };
struct item_a177 { struct item_a516 *other; u64 v; };
struct item_a178 { struct item_a523 *other; u64 v; };
struct item_a179 { struct item_a530 *other; u64 v; };
struct item_a180 { struct item_a537 *other; u64 v; };
struct item_a181 { struct item_a544 *other; u64 v; };
struct item_a182 { struct item_a551 *other; u64 v; };
struct item_a183 { struct item_a558 *other; u64 v; };
struct item_a184 { struct item_a565 *other; u64 v; };
struct item_a185 { struct item_a572 *other; u64 v; };
struct item_a186 { struct item_a579 *other; u64 v; };
struct item_a187 { struct item_a586 *other; u64 v; };
struct item_a188 { struct item_a593 *other; u64 v; };
struct item_a189 { struct item_a600 *other; u64 v; };
struct item_a190 { struct item_a607 *other; u64 v; };
struct item_a191 { struct item_a614 *other; u64 v; };
struct item_a192 { struct item_a621 *other; u64 v; };
struct item_a193 { struct item_a628 *other; u64 v; };
struct item_a194 { struct item_a635 *other; u64 v; };
struct item_a195 { struct item_a642 *other; u64 v; };
struct item_a196 { struct item_a649 *other; u64 v; };
struct item_a197 { struct item_a656 *other; u64 v; };
struct item_a198 { struct item_a663 *other; u64 v; };
struct item_a199 { struct item_a670 *other; u64 v; };
struct item_a200 { struct item_a677 *other; u64 v; };
struct item_a201 { struct item_a684 *other; u64 v; };
struct item_a202 { struct item_a691 *other; u64 v; };
struct item_a203 { struct item_a698 *other; u64 v; };
struct item_a204 { struct item_a705 *other; u64 v; };
struct item_a205 { struct item_a712 *other; u64 v; };
struct item_a206 { struct item_a719 *other; u64 v; };
struct item_a207 { struct item_a2 *other; u64 v; };
struct item_a208 { struct item_a9 *other; u64 v; };
struct item_a209 { struct item_a16 *other; u64 v; };
struct item_a210 { struct item_a23 *other; u64 v; };
struct item_a211 { struct item_a30 *other; u64 v; };
struct item_a212 { struct item_a37 *other; u64 v; };
struct item_a213 { struct item_a44 *other; u64 v; };
struct item_a214 { struct item_a51 *other; u64 v; };
struct item_a215 { struct item_a58 *other; u64 v; };
struct item_a216 { struct item_a65 *other; u64 v; };
struct item_a217 { struct item_a72 *other; u64 v; };
struct item_a218 { struct item_a79 *other; u64 v; };
struct item_a219 { struct item_a86 *other; u64 v; };
struct item_a220 { struct item_a93 *other; u64 v; };
struct item_a221 { struct item_a100 *other; u64 v; };
struct item_a222 { struct item_a107 *other; u64 v; };
struct item_a223 { struct item_a114 *other; u64 v; };
struct item_a224 { struct item_a121 *other; u64 v; };
struct item_a225 { struct item_a128 *other; u64 v; };
struct item_a226 { struct item_a135 *other; u64 v; };
struct item_a227 { struct item_a142 *other; u64 v; };
struct item_a228 { struct item_a149 *other; u64 v; };
struct item_a229 { struct item_a156 *other; u64 v; };
struct item_a230 { struct item_a163 *other; u64 v; };
struct item_a231 { struct item_a170 *other; u64 v; };
struct item_a232 { struct item_a177 *other; u64 v; };
struct item_a233 { struct item_a184 *other; u64 v; };
struct item_a234 { struct item_a191 *other; u64 v; };
struct item_a235 { struct item_a198 *other; u64 v; };
struct item_a236 { struct item_a205 *other; u64 v; };
struct item_a237 { struct item_a212 *other; u64 v; };
struct item_a238 { struct item_a219 *other; u64 v; };
struct item_a239 { struct item_a226 *other; u64 v; };
struct item_a240 { struct item_a233 *other; u64 v; };
struct item_a241 { struct item_a240 *other; u64 v; };
struct item_a242 { struct item_a247 *other; u64 v; };
struct item_a243 { struct item_a254 *other; u64 v; };
struct item_a244 { struct item_a261 *other; u64 v; };
struct item_a245 { struct item_a268 *other; u64 v; };
struct item_a246 { struct item_a275 *other; u64 v; };
struct item_a247 { struct item_a282 *other; u64 v; };
struct item_a248 { struct item_a289 *other; u64 v; };
struct item_a249 { struct item_a296 *other; u64 v; };
struct item_a250 { struct item_a303 *other; u64 v; };
struct item_a251 { struct item_a310 *other; u64 v; };
struct item_a252 { struct item_a317 *other; u64 v; };
struct item_a253 { struct item_a324 *other; u64 v; };
struct item_a254 { struct item_a331 *other; u64 v; };
struct item_a255 { struct item_a338 *other; u64 v; };
struct item_a256 { struct item_a345 *other; u64 v; };
struct item_a257 { struct item_a352 *other; u64 v; };
struct item_a258 { struct item_a359 *other; u64 v; };
struct item_a259 { struct item_a366 *other; u64 v; };
struct item_a260 { struct item_a373 *other; u64 v; };
struct item_a261 { struct item_a380 *other; u64 v; };
struct item_a262 { struct item_a387 *other; u64 v; };
struct item_a263 { struct item_a394 *other; u64 v; };
struct item_a264 { struct item_a401 *other; u64 v; };
struct item_a265 { struct item_a408 *other; u64 v; };
struct item_a266 { struct item_a415 *other; u64 v; };
struct item_a267 { struct item_a422 *other; u64 v; };
struct item_a268 { struct item_a429 *other; u64 v; };
struct item_a269 { struct item_a436 *other; u64 v; };
struct item_a270 { struct item_a443 *other; u64 v; };
struct item_a271 { struct item_a450 *other; u64 v; };
struct item_a272 { struct item_a457 *other; u64 v; };
struct item_a273 { struct item_a464 *other; u64 v; };
struct item_a274 { struct item_a471 *other; u64 v; };
struct item_a275 { struct item_a478 *other; u64 v; };
struct item_a276 { struct item_a485 *other; u64 v; };
struct item_a277 { struct item_a492 *other; u64 v; };
struct item_a278 { struct item_a499 *other; u64 v; };
struct item_a279 { struct item_a506 *other; u64 v; };
struct item_a280 { struct item_a513 *other; u64 v; };
struct item_a281 { struct item_a520 *other; u64 v; };
struct item_a282 { struct item_a527 *other; u64 v; };
struct item_a283 { struct item_a534 *other; u64 v; };
struct item_a284 { struct item_a541 *other; u64 v; };
struct item_a285 { struct item_a548 *other; u64 v; };
struct item_a286 { struct item_a555 *other; u64 v; };
struct item_a287 { struct item_a562 *other; u64 v; };
struct item_a288 { struct item_a569 *other; u64 v; };
struct item_a289 { struct item_a576 *other; u64 v; };
struct item_a290 { struct item_a583 *other; u64 v; };
struct item_a291 { struct item_a590 *other; u64 v; };
struct item_a292 { struct item_a597 *other; u64 v; };
struct item_a293 { struct item_a604 *other; u64 v; };
struct item_a294 { struct item_a611 *other; u64 v; };
struct item_a295 { struct item_a618 *other; u64 v; };
struct item_a296 { struct item_a625 *other; u64 v; };
struct item_a297 { struct item_a632 *other; u64 v; };
struct item_a298 { struct item_a639 *other; u64 v; };
struct item_a299 { struct item_a646 *other; u64 v; };
struct item_a300 { struct item_a653 *other; u64 v; };
struct item_a301 { struct item_a660 *other; u64 v; };
struct item_a302 { struct item_a667 *other; u64 v; };
struct item_a303 { struct item_a674 *other; u64 v; };
struct item_a304 { struct item_a681 *other; u64 v; };
struct item_a305 { struct item_a688 *other; u64 v; };
struct item_a306 { struct item_a695 *other; u64 v; };
struct item_a307 { struct item_a702 *other; u64 v; };
struct item_a308 { struct item_a709 *other; u64 v; };
struct item_a309 { struct item_a716 *other; u64 v; };
struct item_a310 { struct item_a723 *other; u64 v; };
struct item_a311 { struct item_a6 *other; u64 v; };
struct item_a312 { struct item_a13 *other; u64 v; };
struct item_a313 { struct item_a20 *other; u64 v; };
struct item_a314 { struct item_a27 *other; u64 v; };
struct item_a315 { struct item_a34 *other; u64 v; };
struct item_a316 { struct item_a41 *other; u64 v; };
struct item_a317 { struct item_a48 *other; u64 v; };
struct item_a318 { struct item_a55 *other; u64 v; };
struct item_a319 { struct item_a62 *other; u64 v; };
struct item_a320 { struct item_a69 *other; u64 v; };
struct item_a321 { struct item_a76 *other; u64 v; };
struct item_a322 { struct item_a83 *other; u64 v; };
struct item_a323 { struct item_a90 *other; u64 v; };
struct item_a324 { struct item_a97 *other; u64 v; };
struct item_a325 { struct item_a104 *other; u64 v; };
struct item_a326 { struct item_a111 *other; u64 v; };
struct item_a327 { struct item_a118 *other; u64 v; };
struct item_a328 { struct item_a125 *other; u64 v; };
struct item_a329 { struct item_a132 *other; u64 v; };
struct item_a330 { struct item_a139 *other; u64 v; };
struct item_a331 { struct item_a146 *other; u64 v; };
struct item_a332 { struct item_a153 *other; u64 v; };
struct item_a333 { struct item_a160 *other; u64 v; };
struct item_a334 { struct item_a167 *other; u64 v; };
struct item_a335 { struct item_a174 *other; u64 v; };
struct item_a336 { struct item_a181 *other; u64 v; };
struct item_a337 { struct item_a188 *other; u64 v; };
struct item_a338 { struct item_a195 *other; u64 v; };
struct item_a339 { struct item_a202 *other; u64 v; };
struct item_a340 { struct item_a209 *other; u64 v; };
struct item_a341 { struct item_a216 *other; u64 v; };
struct item_a342 { struct item_a223 *other; u64 v; };
struct item_a343 { struct item_a230 *other; u64 v; };
struct item_a344 { struct item_a237 *other; u64 v; };
struct item_a345 { struct item_a244 *other; u64 v; };
struct item_a346 { struct item_a251 *other; u64 v; };
struct item_a347 { struct item_a258 *other; u64 v; };
struct item_a348 { struct item_a265 *other; u64 v; };
struct item_a349 { struct item_a272 *other; u64 v; };
struct item_a350 { struct item_a279 *other; u64 v; };
struct item_a351 { struct item_a286 *other; u64 v; };
struct item_a352 { struct item_a293 *other; u64 v; };
struct item_a353 { struct item_a300 *other; u64 v; };
struct item_a354 { struct item_a307 *other; u64 v; };
struct item_a355 { struct item_a314 *other; u64 v; };
struct item_a356 { struct item_a321 *other; u64 v; };
struct item_a357 { struct item_a328 *other; u64 v; };
struct item_a358 { struct item_a335 *other; u64 v; };
struct item_a359 { struct item_a342 *other; u64 v; };
struct item_a360 { struct item_a349 *other; u64 v; };
struct item_a361 { struct item_a356 *other; u64 v; };
struct item_a362 { struct item_a363 *other; u64 v; };
struct item_a363 { struct item_a370 *other; u64 v; };
struct item_a364 { struct item_a377 *other; u64 v; };
struct item_a365 { struct item_a384 *other; u64 v; };
struct item_a366 { struct item_a391 *other; u64 v; };
struct item_a367 { struct item_a398 *other; u64 v; };
struct item_a368 { struct item_a405 *other; u64 v; };
struct item_a369 { struct item_a412 *other; u64 v; };
struct item_a370 { struct item_a419 *other; u64 v; };
struct item_a371 { struct item_a426 *other; u64 v; };
struct item_a372 { struct item_a433 *other; u64 v; };
struct item_a373 { struct item_a440 *other; u64 v; };
struct item_a374 { struct item_a447 *other; u64 v; };
struct item_a375 { struct item_a454 *other; u64 v; };
struct item_a376 { struct item_a461 *other; u64 v; };
struct item_a377 { struct item_a468 *other; u64 v; };
struct item_a378 { struct item_a475 *other; u64 v; };
struct item_a379 { struct item_a482 *other; u64 v; };
struct item_a380 { struct item_a489 *other; u64 v; };
struct item_a381 { struct item_a496 *other; u64 v; };
struct item_a382 { struct item_a503 *other; u64 v; };
struct item_a383 { struct item_a510 *other; u64 v; };
struct item_a384 { struct item_a517 *other; u64 v; };
struct item_a385 { struct item_a524 *other; u64 v; };
struct item_a386 { struct item_a531 *other; u64 v; };
struct item_a387 { struct item_a538 *other; u64 v; };
struct item_a388 { struct item_a545 *other; u64 v; };
struct item_a389 { struct item_a552 *other; u64 v; };
struct item_a390 { struct item_a559 *other; u64 v; };
struct item_a391 { struct item_a566 *other; u64 v; };
struct item_a392 { struct item_a573 *other; u64 v; };
struct item_a393 { struct item_a580 *other; u64 v; };
struct item_a394 { struct item_a587 *other; u64 v; };
struct item_a395 { struct item_a594 *other; u64 v; };
struct item_a396 { struct item_a601 *other; u64 v; };
struct item_a397 { struct item_a608 *other; u64 v; };
struct item_a398 { struct item_a615 *other; u64 v; };
struct item_a399 { struct item_a622 *other; u64 v; };
struct item_a400 { struct item_a629 *other; u64 v; };
struct item_a401 { struct item_a636 *other; u64 v; };
struct item_a402 { struct item_a643 *other; u64 v; };
struct item_a403 { struct item_a650 *other; u64 v; };
struct item_a404 { struct item_a657 *other; u64 v; };
struct item_a405 { struct item_a664 *other; u64 v; };
struct item_a406 { struct item_a671 *other; u64 v; };
struct item_a407 { struct item_a678 *other; u64 v; };
struct item_a408 { struct item_a685 *other; u64 v; };
struct item_a409 { struct item_a692 *other; u64 v; };
struct item_a410 { struct item_a699 *other; u64 v; };
struct item_a411 { struct item_a706 *other; u64 v; };
struct item_a412 { struct item_a713 *other; u64 v; };
struct item_a413 { struct item_a720 *other; u64 v; };
struct item_a414 { struct item_a3 *other; u64 v; };
struct item_a415 { struct item_a10 *other; u64 v; };
struct item_a416 { struct item_a17 *other; u64 v; };
struct item_a417 { struct item_a24 *other; u64 v; };
struct item_a418 { struct item_a31 *other; u64 v; };
struct item_a419 { struct item_a38 *other; u64 v; };
struct item_a420 { struct item_a45 *other; u64 v; };
struct item_a421 { struct item_a52 *other; u64 v; };
struct item_a422 { struct item_a59 *other; u64 v; };
struct item_a423 { struct item_a66 *other; u64 v; };
struct item_a424 { struct item_a73 *other; u64 v; };
struct item_a425 { struct item_a80 *other; u64 v; };
struct item_a426 { struct item_a87 *other; u64 v; };
struct item_a427 { struct item_a94 *other; u64 v; };
struct item_a428 { struct item_a101 *other; u64 v; };
struct item_a429 { struct item_a108 *other; u64 v; };
struct item_a430 { struct item_a115 *other; u64 v; };
struct item_a431 { struct item_a122 *other; u64 v; };
struct item_a432 { struct item_a129 *other; u64 v; };
struct item_a433 { struct item_a136 *other; u64 v; };
struct item_a434 { struct item_a143 *other; u64 v; };
struct item_a435 { struct item_a150 *other; u64 v; };
struct item_a436 { struct item_a157 *other; u64 v; };
struct item_a437 { struct item_a164 *other; u64 v; };
struct item_a438 { struct item_a171 *other; u64 v; };
struct item_a439 { struct item_a178 *other; u64 v; };
struct item_a440 { struct item_a185 *other; u64 v; };
struct item_a441 { struct item_a192 *other; u64 v; };
struct item_a442 { struct item_a199 *other; u64 v; };
struct item_a443 { struct item_a206 *other; u64 v; };
struct item_a444 { struct item_a213 *other; u64 v; };
struct item_a445 { struct item_a220 *other; u64 v; };
struct item_a446 { struct item_a227 *other; u64 v; };
struct item_a447 { struct item_a234 *other; u64 v; };
struct item_a448 { struct item_a241 *other; u64 v; };
struct item_a449 { struct item_a248 *other; u64 v; };
struct item_a450 { struct item_a255 *other; u64 v; };
struct item_a451 { struct item_a262 *other; u64 v; };
struct item_a452 { struct item_a269 *other; u64 v; };
struct item_a453 { struct item_a276 *other; u64 v; };
struct item_a454 { struct item_a283 *other; u64 v; };
struct item_a455 { struct item_a290 *other; u64 v; };
struct item_a456 { struct item_a297 *other; u64 v; };
struct item_a457 { struct item_a304 *other; u64 v; };
struct item_a458 { struct item_a311 *other; u64 v; };
struct item_a459 { struct item_a318 *other; u64 v; };
struct item_a460 { struct item_a325 *other; u64 v; };
struct item_a461 { struct item_a332 *other; u64 v; };
struct item_a462 { struct item_a339 *other; u64 v; };
struct item_a463 { struct item_a346 *other; u64 v; };
struct item_a464 { struct item_a353 *other; u64 v; };
struct item_a465 { struct item_a360 *other; u64 v; };
struct item_a466 { struct item_a367 *other; u64 v; };
struct item_a467 { struct item_a374 *other; u64 v; };
struct item_a468 { struct item_a381 *other; u64 v; };
struct item_a469 { struct item_a388 *other; u64 v; };
struct item_a470 { struct item_a395 *other; u64 v; };
struct item_a471 { struct item_a402 *other; u64 v; };
struct item_a472 { struct item_a409 *other; u64 v; };
struct item_a473 { struct item_a416 *other; u64 v; };
struct item_a474 { struct item_a423 *other; u64 v; };
struct item_a475 { struct item_a430 *other; u64 v; };
struct item_a476 { struct item_a437 *other; u64 v; };
struct item_a477 { struct item_a444 *other; u64 v; };
struct item_a478 { struct item_a451 *other; u64 v; };
struct item_a479 { struct item_a458 *other; u64 v; };
struct item_a480 { struct item_a465 *other; u64 v; };
struct item_a481 { struct item_a472 *other; u64 v; };
struct item_a482 { struct item_a479 *other; u64 v; };
struct item_a483 { struct item_a486 *other; u64 v; };
struct item_a484 { struct item_a493 *other; u64 v; };
struct item_a485 { struct item_a500 *other; u64 v; };
struct item_a486 { struct item_a507 *other; u64 v; };
struct item_a487 { struct item_a514 *other; u64 v; };
struct item_a488 { struct item_a521 *other; u64 v; };
struct item_a489 { struct item_a528 *other; u64 v; };
struct item_a490 { struct item_a535 *other; u64 v; };
struct item_a491 { struct item_a542 *other; u64 v; };
struct item_a492 { struct item_a549 *other; u64 v; };
struct item_a493 { struct item_a556 *other; u64 v; };
struct item_a494 { struct item_a563 *other; u64 v; };
struct item_a495 { struct item_a570 *other; u64 v; };
struct item_a496 { struct item_a577 *other; u64 v; };
struct item_a497 { struct item_a584 *other; u64 v; };
struct item_a498 { struct item_a591 *other; u64 v; };
struct item_a499 { struct item_a598 *other; u64 v; };
struct item_a500 { struct item_a605 *other; u64 v; };
struct item_a501 { struct item_a612 *other; u64 v; };
struct item_a502 { struct item_a619 *other; u64 v; };
struct item_a503 { struct item_a626 *other; u64 v; };
struct item_a504 { struct item_a633 *other; u64 v; };
struct item_a505 { struct item_a640 *other; u64 v; };
struct item_a506 { struct item_a647 *other; u64 v; };
struct item_a507 { struct item_a654 *other; u64 v; };
struct item_a508 { struct item_a661 *other; u64 v; };
struct item_a509 { struct item_a668 *other; u64 v; };
struct item_a510 { struct item_a675 *other; u64 v; };
struct item_a511 { struct item_a682 *other; u64 v; };
struct item_a512 { struct item_a689 *other; u64 v; };
struct item_a513 { struct item_a696 *other; u64 v; };
struct item_a514 { struct item_a703 *other; u64 v; };
struct item_a515 { struct item_a710 *other; u64 v; };
struct item_a516 { struct item_a717 *other; u64 v; };
struct item_a517 { struct item_a724 *other; u64 v; };
struct item_a518 { struct item_a7 *other; u64 v; };
struct item_a519 { struct item_a14 *other; u64 v; };
struct item_a520 { struct item_a21 *other; u64 v; };
struct item_a521 { struct item_a28 *other; u64 v; };
struct item_a522 { struct item_a35 *other; u64 v; };
struct item_a523 { struct item_a42 *other; u64 v; };
struct item_a524 { struct item_a49 *other; u64 v; };
struct item_a525 { struct item_a56 *other; u64 v; };
struct item_a526 { struct item_a63 *other; u64 v; };
struct item_a527 { struct item_a70 *other; u64 v; };
struct item_a528 { struct item_a77 *other; u64 v; };
struct item_a529 { struct item_a84 *other; u64 v; };
struct item_a530 { struct item_a91 *other; u64 v; };
struct item_a531 { struct item_a98 *other; u64 v; };
struct item_a532 { struct item_a105 *other; u64 v; };
struct item_a533 { struct item_a112 *other; u64 v; };
struct item_a534 { struct item_a119 *other; u64 v; };
struct item_a535 { struct item_a126 *other; u64 v; };
struct item_a536 { struct item_a133 *other; u64 v; };
struct item_a537 { struct item_a140 *other; u64 v; };
struct item_a538 { struct item_a147 *other; u64 v; };
struct item_a539 { struct item_a154 *other; u64 v; };
struct item_a540 { struct item_a161 *other; u64 v; };
struct item_a541 { struct item_a168 *other; u64 v; };
struct item_a542 { struct item_a175 *other; u64 v; };
struct item_a543 { struct item_a182 *other; u64 v; };
struct item_a544 { struct item_a189 *other; u64 v; };
struct item_a545 { struct item_a196 *other; u64 v; };
struct item_a546 { struct item_a203 *other; u64 v; };
struct item_a547 { struct item_a210 *other; u64 v; };
struct item_a548 { struct item_a217 *other; u64 v; };
struct item_a549 { struct item_a224 *other; u64 v; };
struct item_a550 { struct item_a231 *other; u64 v; };
struct item_a551 { struct item_a238 *other; u64 v; };
struct item_a552 { struct item_a245 *other; u64 v; };
struct item_a553 { struct item_a252 *other; u64 v; };
struct item_a554 { struct item_a259 *other; u64 v; };
struct item_a555 { struct item_a266 *other; u64 v; };
struct item_a556 { struct item_a273 *other; u64 v; };
struct item_a557 { struct item_a280 *other; u64 v; };
struct item_a558 { struct item_a287 *other; u64 v; };
struct item_a559 { struct item_a294 *other; u64 v; };
struct item_a560 { struct item_a301 *other; u64 v; };
struct item_a561 { struct item_a308 *other; u64 v; };
struct item_a562 { struct item_a315 *other; u64 v; };
struct item_a563 { struct item_a322 *other; u64 v; };
struct item_a564 { struct item_a329 *other; u64 v; };
struct item_a565 { struct item_a336 *other; u64 v; };
struct item_a566 { struct item_a343 *other; u64 v; };
struct item_a567 { struct item_a350 *other; u64 v; };
struct item_a568 { struct item_a357 *other; u64 v; };
struct item_a569 { struct item_a364 *other; u64 v; };
struct item_a570 { struct item_a371 *other; u64 v; };
struct item_a571 { struct item_a378 *other; u64 v; };
struct item_a572 { struct item_a385 *other; u64 v; };
struct item_a573 { struct item_a392 *other; u64 v; };
struct item_a574 { struct item_a399 *other; u64 v; };
struct item_a575 { struct item_a406 *other; u64 v; };
struct item_a576 { struct item_a413 *other; u64 v; };
struct item_a577 { struct item_a420 *other; u64 v; };
struct item_a578 { struct item_a427 *other; u64 v; };
struct item_a579 { struct item_a434 *other; u64 v; };
struct item_a580 { struct item_a441 *other; u64 v; };
struct item_a581 { struct item_a448 *other; u64 v; };
struct item_a582 { struct item_a455 *other; u64 v; };
struct item_a583 { struct item_a462 *other; u64 v; };
struct item_a584 { struct item_a469 *other; u64 v; };
struct item_a585 { struct item_a476 *other; u64 v; };
struct item_a586 { struct item_a483 *other; u64 v; };
struct item_a587 { struct item_a490 *other; u64 v; };
struct item_a588 { struct item_a497 *other; u64 v; };
struct item_a589 { struct item_a504 *other; u64 v; };
struct item_a590 { struct item_a511 *other; u64 v; };
struct item_a591 { struct item_a518 *other; u64 v; };
struct item_a592 { struct item_a525 *other; u64 v; };
struct item_a593 { struct item_a532 *other; u64 v; };
struct item_a594 { struct item_a539 *other; u64 v; };
struct item_a595 { struct item_a546 *other; u64 v; };
struct item_a596 { struct item_a553 *other; u64 v; };
struct item_a597 { struct item_a560 *other; u64 v; };
struct item_a598 { struct item_a567 *other; u64 v; };
struct item_a599 { struct item_a574 *other; u64 v; };
struct item_a600 { struct item_a581 *other; u64 v; };
struct item_a601 { struct item_a588 *other; u64 v; };
struct item_a602 { struct item_a595 *other; u64 v; };
struct item_a603 { struct item_a602 *other; u64 v; };
struct item_a604 { struct item_a609 *other; u64 v; };
struct item_a605 { struct item_a616 *other; u64 v; };
struct item_a606 { struct item_a623 *other; u64 v; };
struct item_a607 { struct item_a630 *other; u64 v; };
struct item_a608 { struct item_a637 *other; u64 v; };
struct item_a609 { struct item_a644 *other; u64 v; };
struct item_a610 { struct item_a651 *other; u64 v; };
struct item_a611 { struct item_a658 *other; u64 v; };
struct item_a612 { struct item_a665 *other; u64 v; };
struct item_a613 { struct item_a672 *other; u64 v; };
struct item_a614 { struct item_a679 *other; u64 v; };
struct item_a615 { struct item_a686 *other; u64 v; };
struct item_a616 { struct item_a693 *other; u64 v; };
struct item_a617 { struct item_a700 *other; u64 v; };
struct item_a618 { struct item_a707 *other; u64 v; };
struct item_a619 { struct item_a714 *other; u64 v; };
struct item_a620 { struct item_a721 *other; u64 v; };
struct item_a621 { struct item_a4 *other; u64 v; };
struct item_a622 { struct item_a11 *other; u64 v; };
struct item_a623 { struct item_a18 *other; u64 v; };
struct item_a624 { struct item_a25 *other; u64 v; };
struct item_a625 { struct item_a32 *other; u64 v; };
struct item_a626 { struct item_a39 *other; u64 v; };
struct item_a627 { struct item_a46 *other; u64 v; };
struct item_a628 { struct item_a53 *other; u64 v; };
struct item_a629 { struct item_a60 *other; u64 v; };
struct item_a630 { struct item_a67 *other; u64 v; };
struct item_a631 { struct item_a74 *other; u64 v; };
struct item_a632 { struct item_a81 *other; u64 v; };
struct item_a633 { struct item_a88 *other; u64 v; };
struct item_a634 { struct item_a95 *other; u64 v; };
struct item_a635 { struct item_a102 *other; u64 v; };
struct item_a636 { struct item_a109 *other; u64 v; };
struct item_a637 { struct item_a116 *other; u64 v; };
struct item_a638 { struct item_a123 *other; u64 v; };
struct item_a639 { struct item_a130 *other; u64 v; };
struct item_a640 { struct item_a137 *other; u64 v; };
struct item_a641 { struct item_a144 *other; u64 v; };
struct item_a642 { struct item_a151 *other; u64 v; };
struct item_a643 { struct item_a158 *other; u64 v; };
struct item_a644 { struct item_a165 *other; u64 v; };
struct item_a645 { struct item_a172 *other; u64 v; };
struct item_a646 { struct item_a179 *other; u64 v; };
struct item_a647 { struct item_a186 *other; u64 v; };
struct item_a648 { struct item_a193 *other; u64 v; };
struct item_a649 { struct item_a200 *other; u64 v; };
struct item_a650 { struct item_a207 *other; u64 v; };
struct item_a651 { struct item_a214 *other; u64 v; };
struct item_a652 { struct item_a221 *other; u64 v; };
struct item_a653 { struct item_a228 *other; u64 v; };
struct item_a654 { struct item_a235 *other; u64 v; };
struct item_a655 { struct item_a242 *other; u64 v; };
struct item_a656 { struct item_a249 *other; u64 v; };
struct item_a657 { struct item_a256 *other; u64 v; };
struct item_a658 { struct item_a263 *other; u64 v; };
struct item_a659 { struct item_a270 *other; u64 v; };
struct item_a660 { struct item_a277 *other; u64 v; };
struct item_a661 { struct item_a284 *other; u64 v; };
struct item_a662 { struct item_a291 *other; u64 v; };
struct item_a663 { struct item_a298 *other; u64 v; };
struct item_a664 { struct item_a305 *other; u64 v; };
struct item_a665 { struct item_a312 *other; u64 v; };
struct item_a666 { struct item_a319 *other; u64 v; };
struct item_a667 { struct item_a326 *other; u64 v; };
struct item_a668 { struct item_a333 *other; u64 v; };
struct item_a669 { struct item_a340 *other; u64 v; };
struct item_a670 { struct item_a347 *other; u64 v; };
struct item_a671 { struct item_a354 *other; u64 v; };
struct item_a672 { struct item_a361 *other; u64 v; };
struct item_a673 { struct item_a368 *other; u64 v; };
struct item_a674 { struct item_a375 *other; u64 v; };
struct item_a675 { struct item_a382 *other; u64 v; };
struct item_a676 { struct item_a389 *other; u64 v; };
struct item_a677 { struct item_a396 *other; u64 v; };
struct item_a678 { struct item_a403 *other; u64 v; };
struct item_a679 { struct item_a410 *other; u64 v; };
struct item_a680 { struct item_a417 *other; u64 v; };
struct item_a681 { struct item_a424 *other; u64 v; };
struct item_a682 { struct item_a431 *other; u64 v; };
struct item_a683 { struct item_a438 *other; u64 v; };
struct item_a684 { struct item_a445 *other; u64 v; };
struct item_a685 { struct item_a452 *other; u64 v; };
struct item_a686 { struct item_a459 *other; u64 v; };
struct item_a687 { struct item_a466 *other; u64 v; };
struct item_a688 { struct item_a473 *other; u64 v; };
struct item_a689 { struct item_a480 *other; u64 v; };
struct item_a690 { struct item_a487 *other; u64 v; };
struct item_a691 { struct item_a494 *other; u64 v; };
struct item_a692 { struct item_a501 *other; u64 v; };
struct item_a693 { struct item_a508 *other; u64 v; };
struct item_a694 { struct item_a515 *other; u64 v; };
struct item_a695 { struct item_a522 *other; u64 v; };
struct item_a696 { struct item_a529 *other; u64 v; };
struct item_a697 { struct item_a536 *other; u64 v; };
struct item_a698 { struct item_a543 *other; u64 v; };
struct item_a699 { struct item_a550 *other; u64 v; };
struct item_a700 { struct item_a557 *other; u64 v; };
struct item_a701 { struct item_a564 *other; u64 v; };
struct item_a702 { struct item_a571 *other; u64 v; };
struct item_a703 { struct item_a578 *other; u64 v; };
struct item_a704 { struct item_a585 *other; u64 v; };
struct item_a705 { struct item_a592 *other; u64 v; };
struct item_a706 { struct item_a599 *other; u64 v; };
struct item_a707 { struct item_a606 *other; u64 v; };
struct item_a708 { struct item_a613 *other; u64 v; };
struct item_a709 { struct item_a620 *other; u64 v; };
struct item_a710 { struct item_a627 *other; u64 v; };
struct item_a711 { struct item_a634 *other; u64 v; };
struct item_a712 { struct item_a641 *other; u64 v; };
struct item_a713 { struct item_a648 *other; u64 v; };
struct item_a714 { struct item_a655 *other; u64 v; };
struct item_a715 { struct item_a662 *other; u64 v; };
struct item_a716 { struct item_a669 *other; u64 v; };
struct item_a717 { struct item_a676 *other; u64 v; };
struct item_a718 { struct item_a683 *other; u64 v; };
struct item_a719 { struct item_a690 *other; u64 v; };
struct item_a720 { struct item_a697 *other; u64 v; };
struct item_a721 { struct item_a704 *other; u64 v; };
struct item_a722 { struct item_a711 *other; u64 v; };
struct item_a723 { struct item_a718 *other; u64 v; };
struct item_a724 { struct item_a1 *other; u64 v; };
static inline u64 level_a0(u64 x, u64 *p) {
  u64 acc = x;
  acc += 1;
  return acc;
}
static inline u64 level_a1(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a1 *own_a1 = (struct item_a1 *)p; u64 a1 = own_a1->v;
  acc = level_a0(a1, p);
  return acc;
}
static inline u64 level_a2(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a2 *own_a2 = (struct item_a2 *)p; u64 a2 = own_a2->v;
  acc = level_a1(a2, p);
  return acc;
}
static inline u64 level_a3(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a3 *own_a3 = (struct item_a3 *)p; u64 a3 = own_a3->v;
  acc = level_a2(a3, p);
  return acc;
}
static inline u64 level_a4(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a4 *own_a4 = (struct item_a4 *)p; u64 a4 = own_a4->v;
  acc = level_a3(a4, p);
  return acc;
}
static inline u64 level_a5(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a5 *own_a5 = (struct item_a5 *)p; u64 a5 = own_a5->v;
  acc = level_a4(a5, p);
  return acc;
}
static inline u64 level_a6(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a6 *own_a6 = (struct item_a6 *)p; u64 a6 = own_a6->v;
  acc = level_a5(a6, p);
  return acc;
}
static inline u64 level_a7(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a7 *own_a7 = (struct item_a7 *)p; u64 a7 = own_a7->v;
  acc = level_a6(a7, p);
  return acc;
}
static inline u64 level_a8(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a8 *own_a8 = (struct item_a8 *)p; u64 a8 = own_a8->v;
  acc = level_a7(a8, p);
  return acc;
}
static inline u64 level_a9(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a9 *own_a9 = (struct item_a9 *)p; u64 a9 = own_a9->v;
  acc = level_a8(a9, p);
  return acc;
}
static inline u64 level_a10(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a10 *own_a10 = (struct item_a10 *)p; u64 a10 = own_a10->v;
  acc = level_a9(a10, p);
  return acc;
}
static inline u64 level_a11(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a11 *own_a11 = (struct item_a11 *)p; u64 a11 = own_a11->v;
  acc = level_a10(a11, p);
  return acc;
}
static inline u64 level_a12(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a12 *own_a12 = (struct item_a12 *)p; u64 a12 = own_a12->v;
  acc = level_a11(a12, p);
  return acc;
}
static inline u64 level_a13(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a13 *own_a13 = (struct item_a13 *)p; u64 a13 = own_a13->v;
  acc = level_a12(a13, p);
  return acc;
}
static inline u64 level_a14(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a14 *own_a14 = (struct item_a14 *)p; u64 a14 = own_a14->v;
  acc = level_a13(a14, p);
  return acc;
}
static inline u64 level_a15(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a15 *own_a15 = (struct item_a15 *)p; u64 a15 = own_a15->v;
  acc = level_a14(a15, p);
  return acc;
}
static inline u64 level_a16(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a16 *own_a16 = (struct item_a16 *)p; u64 a16 = own_a16->v;
  acc = level_a15(a16, p);
  return acc;
}
static inline u64 level_a17(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a17 *own_a17 = (struct item_a17 *)p; u64 a17 = own_a17->v;
  acc = level_a16(a17, p);
  return acc;
}
static inline u64 level_a18(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a18 *own_a18 = (struct item_a18 *)p; u64 a18 = own_a18->v;
  acc = level_a17(a18, p);
  return acc;
}
static inline u64 level_a19(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a19 *own_a19 = (struct item_a19 *)p; u64 a19 = own_a19->v;
  acc = level_a18(a19, p);
  return acc;
}
static inline u64 level_a20(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a20 *own_a20 = (struct item_a20 *)p; u64 a20 = own_a20->v;
  acc = level_a19(a20, p);
  return acc;
}
static inline u64 level_a21(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a21 *own_a21 = (struct item_a21 *)p; u64 a21 = own_a21->v;
  acc = level_a20(a21, p);
  return acc;
}
static inline u64 level_a22(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a22 *own_a22 = (struct item_a22 *)p; u64 a22 = own_a22->v;
  acc = level_a21(a22, p);
  return acc;
}
static inline u64 level_a23(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a23 *own_a23 = (struct item_a23 *)p; u64 a23 = own_a23->v;
  acc = level_a22(a23, p);
  return acc;
}
static inline u64 level_a24(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a24 *own_a24 = (struct item_a24 *)p; u64 a24 = own_a24->v;
  acc = level_a23(a24, p);
  return acc;
}
static inline u64 level_a25(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a25 *own_a25 = (struct item_a25 *)p; u64 a25 = own_a25->v;
  acc = level_a24(a25, p);
  return acc;
}
static inline u64 level_a26(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a26 *own_a26 = (struct item_a26 *)p; u64 a26 = own_a26->v;
  acc = level_a25(a26, p);
  return acc;
}
static inline u64 level_a27(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a27 *own_a27 = (struct item_a27 *)p; u64 a27 = own_a27->v;
  acc = level_a26(a27, p);
  return acc;
}
static inline u64 level_a28(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a28 *own_a28 = (struct item_a28 *)p; u64 a28 = own_a28->v;
  acc = level_a27(a28, p);
  return acc;
}
static inline u64 level_a29(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a29 *own_a29 = (struct item_a29 *)p; u64 a29 = own_a29->v;
  acc = level_a28(a29, p);
  return acc;
}
static inline u64 level_a30(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a30 *own_a30 = (struct item_a30 *)p; u64 a30 = own_a30->v;
  acc = level_a29(a30, p);
  return acc;
}
static inline u64 level_a31(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a31 *own_a31 = (struct item_a31 *)p; u64 a31 = own_a31->v;
  acc = level_a30(a31, p);
  return acc;
}
static inline u64 level_a32(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a32 *own_a32 = (struct item_a32 *)p; u64 a32 = own_a32->v;
  acc = level_a31(a32, p);
  return acc;
}
static inline u64 level_a33(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a33 *own_a33 = (struct item_a33 *)p; u64 a33 = own_a33->v;
  acc = level_a32(a33, p);
  return acc;
}
static inline u64 level_a34(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a34 *own_a34 = (struct item_a34 *)p; u64 a34 = own_a34->v;
  acc = level_a33(a34, p);
  return acc;
}
static inline u64 level_a35(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a35 *own_a35 = (struct item_a35 *)p; u64 a35 = own_a35->v;
  acc = level_a34(a35, p);
  return acc;
}
static inline u64 level_a36(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a36 *own_a36 = (struct item_a36 *)p; u64 a36 = own_a36->v;
  acc = level_a35(a36, p);
  return acc;
}
static inline u64 level_a37(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a37 *own_a37 = (struct item_a37 *)p; u64 a37 = own_a37->v;
  acc = level_a36(a37, p);
  return acc;
}
static inline u64 level_a38(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a38 *own_a38 = (struct item_a38 *)p; u64 a38 = own_a38->v;
  acc = level_a37(a38, p);
  return acc;
}
static inline u64 level_a39(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a39 *own_a39 = (struct item_a39 *)p; u64 a39 = own_a39->v;
  acc = level_a38(a39, p);
  return acc;
}
static inline u64 level_a40(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a40 *own_a40 = (struct item_a40 *)p; u64 a40 = own_a40->v;
  acc = level_a39(a40, p);
  return acc;
}
static inline u64 level_a41(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a41 *own_a41 = (struct item_a41 *)p; u64 a41 = own_a41->v;
  acc = level_a40(a41, p);
  return acc;
}
static inline u64 level_a42(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a42 *own_a42 = (struct item_a42 *)p; u64 a42 = own_a42->v;
  acc = level_a41(a42, p);
  return acc;
}
static inline u64 level_a43(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a43 *own_a43 = (struct item_a43 *)p; u64 a43 = own_a43->v;
  acc = level_a42(a43, p);
  return acc;
}
static inline u64 level_a44(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a44 *own_a44 = (struct item_a44 *)p; u64 a44 = own_a44->v;
  acc = level_a43(a44, p);
  return acc;
}
static inline u64 level_a45(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a45 *own_a45 = (struct item_a45 *)p; u64 a45 = own_a45->v;
  acc = level_a44(a45, p);
  return acc;
}
static inline u64 level_a46(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a46 *own_a46 = (struct item_a46 *)p; u64 a46 = own_a46->v;
  acc = level_a45(a46, p);
  return acc;
}
static inline u64 level_a47(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a47 *own_a47 = (struct item_a47 *)p; u64 a47 = own_a47->v;
  acc = level_a46(a47, p);
  return acc;
}
static inline u64 level_a48(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a48 *own_a48 = (struct item_a48 *)p; u64 a48 = own_a48->v;
  acc = level_a47(a48, p);
  return acc;
}
static inline u64 level_a49(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a49 *own_a49 = (struct item_a49 *)p; u64 a49 = own_a49->v;
  acc = level_a48(a49, p);
  return acc;
}
static inline u64 level_a50(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a50 *own_a50 = (struct item_a50 *)p; u64 a50 = own_a50->v;
  acc = level_a49(a50, p);
  return acc;
}
static inline u64 level_a51(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a51 *own_a51 = (struct item_a51 *)p; u64 a51 = own_a51->v;
  acc = level_a50(a51, p);
  return acc;
}
static inline u64 level_a52(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a52 *own_a52 = (struct item_a52 *)p; u64 a52 = own_a52->v;
  acc = level_a51(a52, p);
  return acc;
}
static inline u64 level_a53(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a53 *own_a53 = (struct item_a53 *)p; u64 a53 = own_a53->v;
  acc = level_a52(a53, p);
  return acc;
}
static inline u64 level_a54(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a54 *own_a54 = (struct item_a54 *)p; u64 a54 = own_a54->v;
  acc = level_a53(a54, p);
  return acc;
}
static inline u64 level_a55(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a55 *own_a55 = (struct item_a55 *)p; u64 a55 = own_a55->v;
  acc = level_a54(a55, p);
  return acc;
}
static inline u64 level_a56(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a56 *own_a56 = (struct item_a56 *)p; u64 a56 = own_a56->v;
  acc = level_a55(a56, p);
  return acc;
}
static inline u64 level_a57(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a57 *own_a57 = (struct item_a57 *)p; u64 a57 = own_a57->v;
  acc = level_a56(a57, p);
  return acc;
}
static inline u64 level_a58(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a58 *own_a58 = (struct item_a58 *)p; u64 a58 = own_a58->v;
  acc = level_a57(a58, p);
  return acc;
}
static inline u64 level_a59(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a59 *own_a59 = (struct item_a59 *)p; u64 a59 = own_a59->v;
  acc = level_a58(a59, p);
  return acc;
}
static inline u64 level_a60(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a60 *own_a60 = (struct item_a60 *)p; u64 a60 = own_a60->v;
  acc = level_a59(a60, p);
  return acc;
}
static inline u64 level_a61(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a61 *own_a61 = (struct item_a61 *)p; u64 a61 = own_a61->v;
  acc = level_a60(a61, p);
  return acc;
}
static inline u64 level_a62(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a62 *own_a62 = (struct item_a62 *)p; u64 a62 = own_a62->v;
  acc = level_a61(a62, p);
  return acc;
}
static inline u64 level_a63(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a63 *own_a63 = (struct item_a63 *)p; u64 a63 = own_a63->v;
  acc = level_a62(a63, p);
  return acc;
}
static inline u64 level_a64(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a64 *own_a64 = (struct item_a64 *)p; u64 a64 = own_a64->v;
  acc = level_a63(a64, p);
  return acc;
}
static inline u64 level_a65(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a65 *own_a65 = (struct item_a65 *)p; u64 a65 = own_a65->v;
  acc = level_a64(a65, p);
  return acc;
}
static inline u64 level_a66(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a66 *own_a66 = (struct item_a66 *)p; u64 a66 = own_a66->v;
  acc = level_a65(a66, p);
  return acc;
}
static inline u64 level_a67(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a67 *own_a67 = (struct item_a67 *)p; u64 a67 = own_a67->v;
  acc = level_a66(a67, p);
  return acc;
}
static inline u64 level_a68(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a68 *own_a68 = (struct item_a68 *)p; u64 a68 = own_a68->v;
  acc = level_a67(a68, p);
  return acc;
}
static inline u64 level_a69(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a69 *own_a69 = (struct item_a69 *)p; u64 a69 = own_a69->v;
  acc = level_a68(a69, p);
  return acc;
}
static inline u64 level_a70(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a70 *own_a70 = (struct item_a70 *)p; u64 a70 = own_a70->v;
  acc = level_a69(a70, p);
  return acc;
}
static inline u64 level_a71(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a71 *own_a71 = (struct item_a71 *)p; u64 a71 = own_a71->v;
  acc = level_a70(a71, p);
  return acc;
}
static inline u64 level_a72(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a72 *own_a72 = (struct item_a72 *)p; u64 a72 = own_a72->v;
  acc = level_a71(a72, p);
  return acc;
}
static inline u64 level_a73(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a73 *own_a73 = (struct item_a73 *)p; u64 a73 = own_a73->v;
  acc = level_a72(a73, p);
  return acc;
}
static inline u64 level_a74(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a74 *own_a74 = (struct item_a74 *)p; u64 a74 = own_a74->v;
  acc = level_a73(a74, p);
  return acc;
}
static inline u64 level_a75(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a75 *own_a75 = (struct item_a75 *)p; u64 a75 = own_a75->v;
  acc = level_a74(a75, p);
  return acc;
}
static inline u64 level_a76(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a76 *own_a76 = (struct item_a76 *)p; u64 a76 = own_a76->v;
  acc = level_a75(a76, p);
  return acc;
}
static inline u64 level_a77(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a77 *own_a77 = (struct item_a77 *)p; u64 a77 = own_a77->v;
  acc = level_a76(a77, p);
  return acc;
}
static inline u64 level_a78(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a78 *own_a78 = (struct item_a78 *)p; u64 a78 = own_a78->v;
  acc = level_a77(a78, p);
  return acc;
}
static inline u64 level_a79(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a79 *own_a79 = (struct item_a79 *)p; u64 a79 = own_a79->v;
  acc = level_a78(a79, p);
  return acc;
}
static inline u64 level_a80(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a80 *own_a80 = (struct item_a80 *)p; u64 a80 = own_a80->v;
  acc = level_a79(a80, p);
  return acc;
}
static inline u64 level_a81(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a81 *own_a81 = (struct item_a81 *)p; u64 a81 = own_a81->v;
  acc = level_a80(a81, p);
  return acc;
}
static inline u64 level_a82(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a82 *own_a82 = (struct item_a82 *)p; u64 a82 = own_a82->v;
  acc = level_a81(a82, p);
  return acc;
}
static inline u64 level_a83(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a83 *own_a83 = (struct item_a83 *)p; u64 a83 = own_a83->v;
  acc = level_a82(a83, p);
  return acc;
}
static inline u64 level_a84(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a84 *own_a84 = (struct item_a84 *)p; u64 a84 = own_a84->v;
  acc = level_a83(a84, p);
  return acc;
}
static inline u64 level_a85(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a85 *own_a85 = (struct item_a85 *)p; u64 a85 = own_a85->v;
  acc = level_a84(a85, p);
  return acc;
}
static inline u64 level_a86(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a86 *own_a86 = (struct item_a86 *)p; u64 a86 = own_a86->v;
  acc = level_a85(a86, p);
  return acc;
}
static inline u64 level_a87(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a87 *own_a87 = (struct item_a87 *)p; u64 a87 = own_a87->v;
  acc = level_a86(a87, p);
  return acc;
}
static inline u64 level_a88(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a88 *own_a88 = (struct item_a88 *)p; u64 a88 = own_a88->v;
  acc = level_a87(a88, p);
  return acc;
}
static inline u64 level_a89(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a89 *own_a89 = (struct item_a89 *)p; u64 a89 = own_a89->v;
  acc = level_a88(a89, p);
  return acc;
}
static inline u64 level_a90(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a90 *own_a90 = (struct item_a90 *)p; u64 a90 = own_a90->v;
  acc = level_a89(a90, p);
  return acc;
}
static inline u64 level_a91(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a91 *own_a91 = (struct item_a91 *)p; u64 a91 = own_a91->v;
  acc = level_a90(a91, p);
  return acc;
}
static inline u64 level_a92(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a92 *own_a92 = (struct item_a92 *)p; u64 a92 = own_a92->v;
  acc = level_a91(a92, p);
  return acc;
}
static inline u64 level_a93(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a93 *own_a93 = (struct item_a93 *)p; u64 a93 = own_a93->v;
  acc = level_a92(a93, p);
  return acc;
}
static inline u64 level_a94(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a94 *own_a94 = (struct item_a94 *)p; u64 a94 = own_a94->v;
  acc = level_a93(a94, p);
  return acc;
}
static inline u64 level_a95(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a95 *own_a95 = (struct item_a95 *)p; u64 a95 = own_a95->v;
  acc = level_a94(a95, p);
  return acc;
}
static inline u64 level_a96(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a96 *own_a96 = (struct item_a96 *)p; u64 a96 = own_a96->v;
  acc = level_a95(a96, p);
  return acc;
}
static inline u64 level_a97(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a97 *own_a97 = (struct item_a97 *)p; u64 a97 = own_a97->v;
  acc = level_a96(a97, p);
  return acc;
}
static inline u64 level_a98(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a98 *own_a98 = (struct item_a98 *)p; u64 a98 = own_a98->v;
  acc = level_a97(a98, p);
  return acc;
}
static inline u64 level_a99(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a99 *own_a99 = (struct item_a99 *)p; u64 a99 = own_a99->v;
  acc = level_a98(a99, p);
  return acc;
}
static inline u64 level_a100(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a100 *own_a100 = (struct item_a100 *)p; u64 a100 = own_a100->v;
  acc = level_a99(a100, p);
  return acc;
}
static inline u64 level_a101(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a101 *own_a101 = (struct item_a101 *)p; u64 a101 = own_a101->v;
  acc = level_a100(a101, p);
  return acc;
}
static inline u64 level_a102(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a102 *own_a102 = (struct item_a102 *)p; u64 a102 = own_a102->v;
  acc = level_a101(a102, p);
  return acc;
}
static inline u64 level_a103(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a103 *own_a103 = (struct item_a103 *)p; u64 a103 = own_a103->v;
  acc = level_a102(a103, p);
  return acc;
}
static inline u64 level_a104(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a104 *own_a104 = (struct item_a104 *)p; u64 a104 = own_a104->v;
  acc = level_a103(a104, p);
  return acc;
}
static inline u64 level_a105(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a105 *own_a105 = (struct item_a105 *)p; u64 a105 = own_a105->v;
  acc = level_a104(a105, p);
  return acc;
}
static inline u64 level_a106(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a106 *own_a106 = (struct item_a106 *)p; u64 a106 = own_a106->v;
  acc = level_a105(a106, p);
  return acc;
}
static inline u64 level_a107(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a107 *own_a107 = (struct item_a107 *)p; u64 a107 = own_a107->v;
  acc = level_a106(a107, p);
  return acc;
}
static inline u64 level_a108(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a108 *own_a108 = (struct item_a108 *)p; u64 a108 = own_a108->v;
  acc = level_a107(a108, p);
  return acc;
}
static inline u64 level_a109(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a109 *own_a109 = (struct item_a109 *)p; u64 a109 = own_a109->v;
  acc = level_a108(a109, p);
  return acc;
}
static inline u64 level_a110(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a110 *own_a110 = (struct item_a110 *)p; u64 a110 = own_a110->v;
  acc = level_a109(a110, p);
  return acc;
}
static inline u64 level_a111(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a111 *own_a111 = (struct item_a111 *)p; u64 a111 = own_a111->v;
  acc = level_a110(a111, p);
  return acc;
}
static inline u64 level_a112(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a112 *own_a112 = (struct item_a112 *)p; u64 a112 = own_a112->v;
  acc = level_a111(a112, p);
  return acc;
}
static inline u64 level_a113(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a113 *own_a113 = (struct item_a113 *)p; u64 a113 = own_a113->v;
  acc = level_a112(a113, p);
  return acc;
}
static inline u64 level_a114(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a114 *own_a114 = (struct item_a114 *)p; u64 a114 = own_a114->v;
  acc = level_a113(a114, p);
  return acc;
}
static inline u64 level_a115(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a115 *own_a115 = (struct item_a115 *)p; u64 a115 = own_a115->v;
  acc = level_a114(a115, p);
  return acc;
}
static inline u64 level_a116(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a116 *own_a116 = (struct item_a116 *)p; u64 a116 = own_a116->v;
  acc = level_a115(a116, p);
  return acc;
}
static inline u64 level_a117(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a117 *own_a117 = (struct item_a117 *)p; u64 a117 = own_a117->v;
  acc = level_a116(a117, p);
  return acc;
}
static inline u64 level_a118(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a118 *own_a118 = (struct item_a118 *)p; u64 a118 = own_a118->v;
  acc = level_a117(a118, p);
  return acc;
}
static inline u64 level_a119(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a119 *own_a119 = (struct item_a119 *)p; u64 a119 = own_a119->v;
  acc = level_a118(a119, p);
  return acc;
}
static inline u64 level_a120(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a120 *own_a120 = (struct item_a120 *)p; u64 a120 = own_a120->v;
  acc = level_a119(a120, p);
  return acc;
}
static inline u64 level_a121(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a121 *own_a121 = (struct item_a121 *)p; u64 a121 = own_a121->v;
  acc = level_a120(a121, p);
  return acc;
}
static inline u64 level_a122(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a122 *own_a122 = (struct item_a122 *)p; u64 a122 = own_a122->v;
  acc = level_a121(a122, p);
  return acc;
}
static inline u64 level_a123(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a123 *own_a123 = (struct item_a123 *)p; u64 a123 = own_a123->v;
  acc = level_a122(a123, p);
  return acc;
}
static inline u64 level_a124(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a124 *own_a124 = (struct item_a124 *)p; u64 a124 = own_a124->v;
  acc = level_a123(a124, p);
  return acc;
}
static inline u64 level_a125(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a125 *own_a125 = (struct item_a125 *)p; u64 a125 = own_a125->v;
  acc = level_a124(a125, p);
  return acc;
}
static inline u64 level_a126(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a126 *own_a126 = (struct item_a126 *)p; u64 a126 = own_a126->v;
  acc = level_a125(a126, p);
  return acc;
}
static inline u64 level_a127(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a127 *own_a127 = (struct item_a127 *)p; u64 a127 = own_a127->v;
  acc = level_a126(a127, p);
  return acc;
}
static inline u64 level_a128(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a128 *own_a128 = (struct item_a128 *)p; u64 a128 = own_a128->v;
  acc = level_a127(a128, p);
  return acc;
}
static inline u64 level_a129(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a129 *own_a129 = (struct item_a129 *)p; u64 a129 = own_a129->v;
  acc = level_a128(a129, p);
  return acc;
}
static inline u64 level_a130(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a130 *own_a130 = (struct item_a130 *)p; u64 a130 = own_a130->v;
  acc = level_a129(a130, p);
  return acc;
}
static inline u64 level_a131(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a131 *own_a131 = (struct item_a131 *)p; u64 a131 = own_a131->v;
  acc = level_a130(a131, p);
  return acc;
}
static inline u64 level_a132(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a132 *own_a132 = (struct item_a132 *)p; u64 a132 = own_a132->v;
  acc = level_a131(a132, p);
  return acc;
}
static inline u64 level_a133(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a133 *own_a133 = (struct item_a133 *)p; u64 a133 = own_a133->v;
  acc = level_a132(a133, p);
  return acc;
}
static inline u64 level_a134(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a134 *own_a134 = (struct item_a134 *)p; u64 a134 = own_a134->v;
  acc = level_a133(a134, p);
  return acc;
}
static inline u64 level_a135(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a135 *own_a135 = (struct item_a135 *)p; u64 a135 = own_a135->v;
  acc = level_a134(a135, p);
  return acc;
}
static inline u64 level_a136(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a136 *own_a136 = (struct item_a136 *)p; u64 a136 = own_a136->v;
  acc = level_a135(a136, p);
  return acc;
}
static inline u64 level_a137(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a137 *own_a137 = (struct item_a137 *)p; u64 a137 = own_a137->v;
  acc = level_a136(a137, p);
  return acc;
}
static inline u64 level_a138(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a138 *own_a138 = (struct item_a138 *)p; u64 a138 = own_a138->v;
  acc = level_a137(a138, p);
  return acc;
}
static inline u64 level_a139(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a139 *own_a139 = (struct item_a139 *)p; u64 a139 = own_a139->v;
  acc = level_a138(a139, p);
  return acc;
}
static inline u64 level_a140(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a140 *own_a140 = (struct item_a140 *)p; u64 a140 = own_a140->v;
  acc = level_a139(a140, p);
  return acc;
}
static inline u64 level_a141(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a141 *own_a141 = (struct item_a141 *)p; u64 a141 = own_a141->v;
  acc = level_a140(a141, p);
  return acc;
}
static inline u64 level_a142(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a142 *own_a142 = (struct item_a142 *)p; u64 a142 = own_a142->v;
  acc = level_a141(a142, p);
  return acc;
}
static inline u64 level_a143(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a143 *own_a143 = (struct item_a143 *)p; u64 a143 = own_a143->v;
  acc = level_a142(a143, p);
  return acc;
}
static inline u64 level_a144(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a144 *own_a144 = (struct item_a144 *)p; u64 a144 = own_a144->v;
  acc = level_a143(a144, p);
  return acc;
}
static inline u64 level_a145(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a145 *own_a145 = (struct item_a145 *)p; u64 a145 = own_a145->v;
  acc = level_a144(a145, p);
  return acc;
}
static inline u64 level_a146(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a146 *own_a146 = (struct item_a146 *)p; u64 a146 = own_a146->v;
  acc = level_a145(a146, p);
  return acc;
}
static inline u64 level_a147(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a147 *own_a147 = (struct item_a147 *)p; u64 a147 = own_a147->v;
  acc = level_a146(a147, p);
  return acc;
}
static inline u64 level_a148(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a148 *own_a148 = (struct item_a148 *)p; u64 a148 = own_a148->v;
  acc = level_a147(a148, p);
  return acc;
}
static inline u64 level_a149(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a149 *own_a149 = (struct item_a149 *)p; u64 a149 = own_a149->v;
  acc = level_a148(a149, p);
  return acc;
}
static inline u64 level_a150(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a150 *own_a150 = (struct item_a150 *)p; u64 a150 = own_a150->v;
  acc = level_a149(a150, p);
  return acc;
}
static inline u64 level_a151(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a151 *own_a151 = (struct item_a151 *)p; u64 a151 = own_a151->v;
  acc = level_a150(a151, p);
  return acc;
}
static inline u64 level_a152(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a152 *own_a152 = (struct item_a152 *)p; u64 a152 = own_a152->v;
  acc = level_a151(a152, p);
  return acc;
}
static inline u64 level_a153(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a153 *own_a153 = (struct item_a153 *)p; u64 a153 = own_a153->v;
  acc = level_a152(a153, p);
  return acc;
}
static inline u64 level_a154(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a154 *own_a154 = (struct item_a154 *)p; u64 a154 = own_a154->v;
  acc = level_a153(a154, p);
  return acc;
}
static inline u64 level_a155(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a155 *own_a155 = (struct item_a155 *)p; u64 a155 = own_a155->v;
  acc = level_a154(a155, p);
  return acc;
}
static inline u64 level_a156(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a156 *own_a156 = (struct item_a156 *)p; u64 a156 = own_a156->v;
  acc = level_a155(a156, p);
  return acc;
}
static inline u64 level_a157(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a157 *own_a157 = (struct item_a157 *)p; u64 a157 = own_a157->v;
  acc = level_a156(a157, p);
  return acc;
}
static inline u64 level_a158(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a158 *own_a158 = (struct item_a158 *)p; u64 a158 = own_a158->v;
  acc = level_a157(a158, p);
  return acc;
}
static inline u64 level_a159(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a159 *own_a159 = (struct item_a159 *)p; u64 a159 = own_a159->v;
  acc = level_a158(a159, p);
  return acc;
}
static inline u64 level_a160(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a160 *own_a160 = (struct item_a160 *)p; u64 a160 = own_a160->v;
  acc = level_a159(a160, p);
  return acc;
}
static inline u64 level_a161(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a161 *own_a161 = (struct item_a161 *)p; u64 a161 = own_a161->v;
  acc = level_a160(a161, p);
  return acc;
}
static inline u64 level_a162(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a162 *own_a162 = (struct item_a162 *)p; u64 a162 = own_a162->v;
  acc = level_a161(a162, p);
  return acc;
}
static inline u64 level_a163(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a163 *own_a163 = (struct item_a163 *)p; u64 a163 = own_a163->v;
  acc = level_a162(a163, p);
  return acc;
}
static inline u64 level_a164(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a164 *own_a164 = (struct item_a164 *)p; u64 a164 = own_a164->v;
  acc = level_a163(a164, p);
  return acc;
}
static inline u64 level_a165(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a165 *own_a165 = (struct item_a165 *)p; u64 a165 = own_a165->v;
  acc = level_a164(a165, p);
  return acc;
}
static inline u64 level_a166(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a166 *own_a166 = (struct item_a166 *)p; u64 a166 = own_a166->v;
  acc = level_a165(a166, p);
  return acc;
}
static inline u64 level_a167(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a167 *own_a167 = (struct item_a167 *)p; u64 a167 = own_a167->v;
  acc = level_a166(a167, p);
  return acc;
}
static inline u64 level_a168(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a168 *own_a168 = (struct item_a168 *)p; u64 a168 = own_a168->v;
  acc = level_a167(a168, p);
  return acc;
}
static inline u64 level_a169(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a169 *own_a169 = (struct item_a169 *)p; u64 a169 = own_a169->v;
  acc = level_a168(a169, p);
  return acc;
}
static inline u64 level_a170(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a170 *own_a170 = (struct item_a170 *)p; u64 a170 = own_a170->v;
  acc = level_a169(a170, p);
  return acc;
}
static inline u64 level_a171(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a171 *own_a171 = (struct item_a171 *)p; u64 a171 = own_a171->v;
  acc = level_a170(a171, p);
  return acc;
}
static inline u64 level_a172(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a172 *own_a172 = (struct item_a172 *)p; u64 a172 = own_a172->v;
  acc = level_a171(a172, p);
  return acc;
}
static inline u64 level_a173(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a173 *own_a173 = (struct item_a173 *)p; u64 a173 = own_a173->v;
  acc = level_a172(a173, p);
  return acc;
}
static inline u64 level_a174(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a174 *own_a174 = (struct item_a174 *)p; u64 a174 = own_a174->v;
  acc = level_a173(a174, p);
  return acc;
}
static inline u64 level_a175(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a175 *own_a175 = (struct item_a175 *)p; u64 a175 = own_a175->v;
  acc = level_a174(a175, p);
  return acc;
}
static inline u64 level_a176(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a176 *own_a176 = (struct item_a176 *)p; u64 a176 = own_a176->v;
  acc = level_a175(a176, p);
  return acc;
}
static inline u64 level_a177(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a177 *own_a177 = (struct item_a177 *)p; u64 a177 = own_a177->v;
  acc = level_a176(a177, p);
  return acc;
}
static inline u64 level_a178(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a178 *own_a178 = (struct item_a178 *)p; u64 a178 = own_a178->v;
  acc = level_a177(a178, p);
  return acc;
}
static inline u64 level_a179(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a179 *own_a179 = (struct item_a179 *)p; u64 a179 = own_a179->v;
  acc = level_a178(a179, p);
  return acc;
}
static inline u64 level_a180(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a180 *own_a180 = (struct item_a180 *)p; u64 a180 = own_a180->v;
  acc = level_a179(a180, p);
  return acc;
}
static inline u64 level_a181(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a181 *own_a181 = (struct item_a181 *)p; u64 a181 = own_a181->v;
  acc = level_a180(a181, p);
  return acc;
}
static inline u64 level_a182(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a182 *own_a182 = (struct item_a182 *)p; u64 a182 = own_a182->v;
  acc = level_a181(a182, p);
  return acc;
}
static inline u64 level_a183(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a183 *own_a183 = (struct item_a183 *)p; u64 a183 = own_a183->v;
  acc = level_a182(a183, p);
  return acc;
}
static inline u64 level_a184(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a184 *own_a184 = (struct item_a184 *)p; u64 a184 = own_a184->v;
  acc = level_a183(a184, p);
  return acc;
}
static inline u64 level_a185(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a185 *own_a185 = (struct item_a185 *)p; u64 a185 = own_a185->v;
  acc = level_a184(a185, p);
  return acc;
}
static inline u64 level_a186(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a186 *own_a186 = (struct item_a186 *)p; u64 a186 = own_a186->v;
  acc = level_a185(a186, p);
  return acc;
}
static inline u64 level_a187(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a187 *own_a187 = (struct item_a187 *)p; u64 a187 = own_a187->v;
  acc = level_a186(a187, p);
  return acc;
}
static inline u64 level_a188(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a188 *own_a188 = (struct item_a188 *)p; u64 a188 = own_a188->v;
  acc = level_a187(a188, p);
  return acc;
}
static inline u64 level_a189(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a189 *own_a189 = (struct item_a189 *)p; u64 a189 = own_a189->v;
  acc = level_a188(a189, p);
  return acc;
}
static inline u64 level_a190(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a190 *own_a190 = (struct item_a190 *)p; u64 a190 = own_a190->v;
  acc = level_a189(a190, p);
  return acc;
}
static inline u64 level_a191(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a191 *own_a191 = (struct item_a191 *)p; u64 a191 = own_a191->v;
  acc = level_a190(a191, p);
  return acc;
}
static inline u64 level_a192(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a192 *own_a192 = (struct item_a192 *)p; u64 a192 = own_a192->v;
  acc = level_a191(a192, p);
  return acc;
}
static inline u64 level_a193(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a193 *own_a193 = (struct item_a193 *)p; u64 a193 = own_a193->v;
  acc = level_a192(a193, p);
  return acc;
}
static inline u64 level_a194(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a194 *own_a194 = (struct item_a194 *)p; u64 a194 = own_a194->v;
  acc = level_a193(a194, p);
  return acc;
}
static inline u64 level_a195(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a195 *own_a195 = (struct item_a195 *)p; u64 a195 = own_a195->v;
  acc = level_a194(a195, p);
  return acc;
}
static inline u64 level_a196(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a196 *own_a196 = (struct item_a196 *)p; u64 a196 = own_a196->v;
  acc = level_a195(a196, p);
  return acc;
}
static inline u64 level_a197(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a197 *own_a197 = (struct item_a197 *)p; u64 a197 = own_a197->v;
  acc = level_a196(a197, p);
  return acc;
}
static inline u64 level_a198(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a198 *own_a198 = (struct item_a198 *)p; u64 a198 = own_a198->v;
  acc = level_a197(a198, p);
  return acc;
}
static inline u64 level_a199(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a199 *own_a199 = (struct item_a199 *)p; u64 a199 = own_a199->v;
  acc = level_a198(a199, p);
  return acc;
}
static inline u64 level_a200(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a200 *own_a200 = (struct item_a200 *)p; u64 a200 = own_a200->v;
  acc = level_a199(a200, p);
  return acc;
}
static inline u64 level_a201(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a201 *own_a201 = (struct item_a201 *)p; u64 a201 = own_a201->v;
  acc = level_a200(a201, p);
  return acc;
}
static inline u64 level_a202(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a202 *own_a202 = (struct item_a202 *)p; u64 a202 = own_a202->v;
  acc = level_a201(a202, p);
  return acc;
}
static inline u64 level_a203(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a203 *own_a203 = (struct item_a203 *)p; u64 a203 = own_a203->v;
  acc = level_a202(a203, p);
  return acc;
}
static inline u64 level_a204(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a204 *own_a204 = (struct item_a204 *)p; u64 a204 = own_a204->v;
  acc = level_a203(a204, p);
  return acc;
}
static inline u64 level_a205(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a205 *own_a205 = (struct item_a205 *)p; u64 a205 = own_a205->v;
  acc = level_a204(a205, p);
  return acc;
}
static inline u64 level_a206(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a206 *own_a206 = (struct item_a206 *)p; u64 a206 = own_a206->v;
  acc = level_a205(a206, p);
  return acc;
}
static inline u64 level_a207(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a207 *own_a207 = (struct item_a207 *)p; u64 a207 = own_a207->v;
  acc = level_a206(a207, p);
  return acc;
}
static inline u64 level_a208(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a208 *own_a208 = (struct item_a208 *)p; u64 a208 = own_a208->v;
  acc = level_a207(a208, p);
  return acc;
}
static inline u64 level_a209(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a209 *own_a209 = (struct item_a209 *)p; u64 a209 = own_a209->v;
  acc = level_a208(a209, p);
  return acc;
}
static inline u64 level_a210(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a210 *own_a210 = (struct item_a210 *)p; u64 a210 = own_a210->v;
  acc = level_a209(a210, p);
  return acc;
}
static inline u64 level_a211(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a211 *own_a211 = (struct item_a211 *)p; u64 a211 = own_a211->v;
  acc = level_a210(a211, p);
  return acc;
}
static inline u64 level_a212(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a212 *own_a212 = (struct item_a212 *)p; u64 a212 = own_a212->v;
  acc = level_a211(a212, p);
  return acc;
}
static inline u64 level_a213(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a213 *own_a213 = (struct item_a213 *)p; u64 a213 = own_a213->v;
  acc = level_a212(a213, p);
  return acc;
}
static inline u64 level_a214(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a214 *own_a214 = (struct item_a214 *)p; u64 a214 = own_a214->v;
  acc = level_a213(a214, p);
  return acc;
}
static inline u64 level_a215(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a215 *own_a215 = (struct item_a215 *)p; u64 a215 = own_a215->v;
  acc = level_a214(a215, p);
  return acc;
}
static inline u64 level_a216(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a216 *own_a216 = (struct item_a216 *)p; u64 a216 = own_a216->v;
  acc = level_a215(a216, p);
  return acc;
}
static inline u64 level_a217(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a217 *own_a217 = (struct item_a217 *)p; u64 a217 = own_a217->v;
  acc = level_a216(a217, p);
  return acc;
}
static inline u64 level_a218(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a218 *own_a218 = (struct item_a218 *)p; u64 a218 = own_a218->v;
  acc = level_a217(a218, p);
  return acc;
}
static inline u64 level_a219(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a219 *own_a219 = (struct item_a219 *)p; u64 a219 = own_a219->v;
  acc = level_a218(a219, p);
  return acc;
}
static inline u64 level_a220(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a220 *own_a220 = (struct item_a220 *)p; u64 a220 = own_a220->v;
  acc = level_a219(a220, p);
  return acc;
}
static inline u64 level_a221(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a221 *own_a221 = (struct item_a221 *)p; u64 a221 = own_a221->v;
  acc = level_a220(a221, p);
  return acc;
}
static inline u64 level_a222(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a222 *own_a222 = (struct item_a222 *)p; u64 a222 = own_a222->v;
  acc = level_a221(a222, p);
  return acc;
}
static inline u64 level_a223(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a223 *own_a223 = (struct item_a223 *)p; u64 a223 = own_a223->v;
  acc = level_a222(a223, p);
  return acc;
}
static inline u64 level_a224(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a224 *own_a224 = (struct item_a224 *)p; u64 a224 = own_a224->v;
  acc = level_a223(a224, p);
  return acc;
}
static inline u64 level_a225(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a225 *own_a225 = (struct item_a225 *)p; u64 a225 = own_a225->v;
  acc = level_a224(a225, p);
  return acc;
}
static inline u64 level_a226(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a226 *own_a226 = (struct item_a226 *)p; u64 a226 = own_a226->v;
  acc = level_a225(a226, p);
  return acc;
}
static inline u64 level_a227(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a227 *own_a227 = (struct item_a227 *)p; u64 a227 = own_a227->v;
  acc = level_a226(a227, p);
  return acc;
}
static inline u64 level_a228(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a228 *own_a228 = (struct item_a228 *)p; u64 a228 = own_a228->v;
  acc = level_a227(a228, p);
  return acc;
}
static inline u64 level_a229(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a229 *own_a229 = (struct item_a229 *)p; u64 a229 = own_a229->v;
  acc = level_a228(a229, p);
  return acc;
}
static inline u64 level_a230(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a230 *own_a230 = (struct item_a230 *)p; u64 a230 = own_a230->v;
  acc = level_a229(a230, p);
  return acc;
}
static inline u64 level_a231(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a231 *own_a231 = (struct item_a231 *)p; u64 a231 = own_a231->v;
  acc = level_a230(a231, p);
  return acc;
}
static inline u64 level_a232(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a232 *own_a232 = (struct item_a232 *)p; u64 a232 = own_a232->v;
  acc = level_a231(a232, p);
  return acc;
}
static inline u64 level_a233(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a233 *own_a233 = (struct item_a233 *)p; u64 a233 = own_a233->v;
  acc = level_a232(a233, p);
  return acc;
}
static inline u64 level_a234(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a234 *own_a234 = (struct item_a234 *)p; u64 a234 = own_a234->v;
  acc = level_a233(a234, p);
  return acc;
}
static inline u64 level_a235(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a235 *own_a235 = (struct item_a235 *)p; u64 a235 = own_a235->v;
  acc = level_a234(a235, p);
  return acc;
}
static inline u64 level_a236(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a236 *own_a236 = (struct item_a236 *)p; u64 a236 = own_a236->v;
  acc = level_a235(a236, p);
  return acc;
}
static inline u64 level_a237(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a237 *own_a237 = (struct item_a237 *)p; u64 a237 = own_a237->v;
  acc = level_a236(a237, p);
  return acc;
}
static inline u64 level_a238(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a238 *own_a238 = (struct item_a238 *)p; u64 a238 = own_a238->v;
  acc = level_a237(a238, p);
  return acc;
}
static inline u64 level_a239(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a239 *own_a239 = (struct item_a239 *)p; u64 a239 = own_a239->v;
  acc = level_a238(a239, p);
  return acc;
}
static inline u64 level_a240(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a240 *own_a240 = (struct item_a240 *)p; u64 a240 = own_a240->v;
  acc = level_a239(a240, p);
  return acc;
}
static inline u64 level_a241(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a241 *own_a241 = (struct item_a241 *)p; u64 a241 = own_a241->v;
  acc = level_a240(a241, p);
  return acc;
}
static inline u64 level_a242(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a242 *own_a242 = (struct item_a242 *)p; u64 a242 = own_a242->v;
  acc = level_a241(a242, p);
  return acc;
}
static inline u64 level_a243(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a243 *own_a243 = (struct item_a243 *)p; u64 a243 = own_a243->v;
  acc = level_a242(a243, p);
  return acc;
}
static inline u64 level_a244(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a244 *own_a244 = (struct item_a244 *)p; u64 a244 = own_a244->v;
  acc = level_a243(a244, p);
  return acc;
}
static inline u64 level_a245(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a245 *own_a245 = (struct item_a245 *)p; u64 a245 = own_a245->v;
  acc = level_a244(a245, p);
  return acc;
}
static inline u64 level_a246(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a246 *own_a246 = (struct item_a246 *)p; u64 a246 = own_a246->v;
  acc = level_a245(a246, p);
  return acc;
}
static inline u64 level_a247(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a247 *own_a247 = (struct item_a247 *)p; u64 a247 = own_a247->v;
  acc = level_a246(a247, p);
  return acc;
}
static inline u64 level_a248(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a248 *own_a248 = (struct item_a248 *)p; u64 a248 = own_a248->v;
  acc = level_a247(a248, p);
  return acc;
}
static inline u64 level_a249(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a249 *own_a249 = (struct item_a249 *)p; u64 a249 = own_a249->v;
  acc = level_a248(a249, p);
  return acc;
}
static inline u64 level_a250(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a250 *own_a250 = (struct item_a250 *)p; u64 a250 = own_a250->v;
  acc = level_a249(a250, p);
  return acc;
}
static inline u64 level_a251(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a251 *own_a251 = (struct item_a251 *)p; u64 a251 = own_a251->v;
  acc = level_a250(a251, p);
  return acc;
}
static inline u64 level_a252(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a252 *own_a252 = (struct item_a252 *)p; u64 a252 = own_a252->v;
  acc = level_a251(a252, p);
  return acc;
}
static inline u64 level_a253(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a253 *own_a253 = (struct item_a253 *)p; u64 a253 = own_a253->v;
  acc = level_a252(a253, p);
  return acc;
}
static inline u64 level_a254(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a254 *own_a254 = (struct item_a254 *)p; u64 a254 = own_a254->v;
  acc = level_a253(a254, p);
  return acc;
}
static inline u64 level_a255(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a255 *own_a255 = (struct item_a255 *)p; u64 a255 = own_a255->v;
  acc = level_a254(a255, p);
  return acc;
}
static inline u64 level_a256(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a256 *own_a256 = (struct item_a256 *)p; u64 a256 = own_a256->v;
  acc = level_a255(a256, p);
  return acc;
}
static inline u64 level_a257(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a257 *own_a257 = (struct item_a257 *)p; u64 a257 = own_a257->v;
  acc = level_a256(a257, p);
  return acc;
}
static inline u64 level_a258(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a258 *own_a258 = (struct item_a258 *)p; u64 a258 = own_a258->v;
  acc = level_a257(a258, p);
  return acc;
}
static inline u64 level_a259(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a259 *own_a259 = (struct item_a259 *)p; u64 a259 = own_a259->v;
  acc = level_a258(a259, p);
  return acc;
}
static inline u64 level_a260(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a260 *own_a260 = (struct item_a260 *)p; u64 a260 = own_a260->v;
  acc = level_a259(a260, p);
  return acc;
}
static inline u64 level_a261(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a261 *own_a261 = (struct item_a261 *)p; u64 a261 = own_a261->v;
  acc = level_a260(a261, p);
  return acc;
}
static inline u64 level_a262(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a262 *own_a262 = (struct item_a262 *)p; u64 a262 = own_a262->v;
  acc = level_a261(a262, p);
  return acc;
}
static inline u64 level_a263(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a263 *own_a263 = (struct item_a263 *)p; u64 a263 = own_a263->v;
  acc = level_a262(a263, p);
  return acc;
}
static inline u64 level_a264(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a264 *own_a264 = (struct item_a264 *)p; u64 a264 = own_a264->v;
  acc = level_a263(a264, p);
  return acc;
}
static inline u64 level_a265(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a265 *own_a265 = (struct item_a265 *)p; u64 a265 = own_a265->v;
  acc = level_a264(a265, p);
  return acc;
}
static inline u64 level_a266(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a266 *own_a266 = (struct item_a266 *)p; u64 a266 = own_a266->v;
  acc = level_a265(a266, p);
  return acc;
}
static inline u64 level_a267(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a267 *own_a267 = (struct item_a267 *)p; u64 a267 = own_a267->v;
  acc = level_a266(a267, p);
  return acc;
}
static inline u64 level_a268(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a268 *own_a268 = (struct item_a268 *)p; u64 a268 = own_a268->v;
  acc = level_a267(a268, p);
  return acc;
}
static inline u64 level_a269(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a269 *own_a269 = (struct item_a269 *)p; u64 a269 = own_a269->v;
  acc = level_a268(a269, p);
  return acc;
}
static inline u64 level_a270(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a270 *own_a270 = (struct item_a270 *)p; u64 a270 = own_a270->v;
  acc = level_a269(a270, p);
  return acc;
}
static inline u64 level_a271(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a271 *own_a271 = (struct item_a271 *)p; u64 a271 = own_a271->v;
  acc = level_a270(a271, p);
  return acc;
}
static inline u64 level_a272(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a272 *own_a272 = (struct item_a272 *)p; u64 a272 = own_a272->v;
  acc = level_a271(a272, p);
  return acc;
}
static inline u64 level_a273(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a273 *own_a273 = (struct item_a273 *)p; u64 a273 = own_a273->v;
  acc = level_a272(a273, p);
  return acc;
}
static inline u64 level_a274(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a274 *own_a274 = (struct item_a274 *)p; u64 a274 = own_a274->v;
  acc = level_a273(a274, p);
  return acc;
}
static inline u64 level_a275(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a275 *own_a275 = (struct item_a275 *)p; u64 a275 = own_a275->v;
  acc = level_a274(a275, p);
  return acc;
}
static inline u64 level_a276(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a276 *own_a276 = (struct item_a276 *)p; u64 a276 = own_a276->v;
  acc = level_a275(a276, p);
  return acc;
}
static inline u64 level_a277(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a277 *own_a277 = (struct item_a277 *)p; u64 a277 = own_a277->v;
  acc = level_a276(a277, p);
  return acc;
}
static inline u64 level_a278(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a278 *own_a278 = (struct item_a278 *)p; u64 a278 = own_a278->v;
  acc = level_a277(a278, p);
  return acc;
}
static inline u64 level_a279(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a279 *own_a279 = (struct item_a279 *)p; u64 a279 = own_a279->v;
  acc = level_a278(a279, p);
  return acc;
}
static inline u64 level_a280(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a280 *own_a280 = (struct item_a280 *)p; u64 a280 = own_a280->v;
  acc = level_a279(a280, p);
  return acc;
}
static inline u64 level_a281(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a281 *own_a281 = (struct item_a281 *)p; u64 a281 = own_a281->v;
  acc = level_a280(a281, p);
  return acc;
}
static inline u64 level_a282(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a282 *own_a282 = (struct item_a282 *)p; u64 a282 = own_a282->v;
  acc = level_a281(a282, p);
  return acc;
}
static inline u64 level_a283(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a283 *own_a283 = (struct item_a283 *)p; u64 a283 = own_a283->v;
  acc = level_a282(a283, p);
  return acc;
}
static inline u64 level_a284(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a284 *own_a284 = (struct item_a284 *)p; u64 a284 = own_a284->v;
  acc = level_a283(a284, p);
  return acc;
}
static inline u64 level_a285(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a285 *own_a285 = (struct item_a285 *)p; u64 a285 = own_a285->v;
  acc = level_a284(a285, p);
  return acc;
}
static inline u64 level_a286(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a286 *own_a286 = (struct item_a286 *)p; u64 a286 = own_a286->v;
  acc = level_a285(a286, p);
  return acc;
}
static inline u64 level_a287(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a287 *own_a287 = (struct item_a287 *)p; u64 a287 = own_a287->v;
  acc = level_a286(a287, p);
  return acc;
}
static inline u64 level_a288(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a288 *own_a288 = (struct item_a288 *)p; u64 a288 = own_a288->v;
  acc = level_a287(a288, p);
  return acc;
}
static inline u64 level_a289(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a289 *own_a289 = (struct item_a289 *)p; u64 a289 = own_a289->v;
  acc = level_a288(a289, p);
  return acc;
}
static inline u64 level_a290(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a290 *own_a290 = (struct item_a290 *)p; u64 a290 = own_a290->v;
  acc = level_a289(a290, p);
  return acc;
}
static inline u64 level_a291(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a291 *own_a291 = (struct item_a291 *)p; u64 a291 = own_a291->v;
  acc = level_a290(a291, p);
  return acc;
}
static inline u64 level_a292(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a292 *own_a292 = (struct item_a292 *)p; u64 a292 = own_a292->v;
  acc = level_a291(a292, p);
  return acc;
}
static inline u64 level_a293(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a293 *own_a293 = (struct item_a293 *)p; u64 a293 = own_a293->v;
  acc = level_a292(a293, p);
  return acc;
}
static inline u64 level_a294(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a294 *own_a294 = (struct item_a294 *)p; u64 a294 = own_a294->v;
  acc = level_a293(a294, p);
  return acc;
}
static inline u64 level_a295(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a295 *own_a295 = (struct item_a295 *)p; u64 a295 = own_a295->v;
  acc = level_a294(a295, p);
  return acc;
}
static inline u64 level_a296(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a296 *own_a296 = (struct item_a296 *)p; u64 a296 = own_a296->v;
  acc = level_a295(a296, p);
  return acc;
}
static inline u64 level_a297(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a297 *own_a297 = (struct item_a297 *)p; u64 a297 = own_a297->v;
  acc = level_a296(a297, p);
  return acc;
}
static inline u64 level_a298(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a298 *own_a298 = (struct item_a298 *)p; u64 a298 = own_a298->v;
  acc = level_a297(a298, p);
  return acc;
}
static inline u64 level_a299(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a299 *own_a299 = (struct item_a299 *)p; u64 a299 = own_a299->v;
  acc = level_a298(a299, p);
  return acc;
}
static inline u64 level_a300(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a300 *own_a300 = (struct item_a300 *)p; u64 a300 = own_a300->v;
  acc = level_a299(a300, p);
  return acc;
}
static inline u64 level_a301(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a301 *own_a301 = (struct item_a301 *)p; u64 a301 = own_a301->v;
  acc = level_a300(a301, p);
  return acc;
}
static inline u64 level_a302(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a302 *own_a302 = (struct item_a302 *)p; u64 a302 = own_a302->v;
  acc = level_a301(a302, p);
  return acc;
}
static inline u64 level_a303(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a303 *own_a303 = (struct item_a303 *)p; u64 a303 = own_a303->v;
  acc = level_a302(a303, p);
  return acc;
}
static inline u64 level_a304(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a304 *own_a304 = (struct item_a304 *)p; u64 a304 = own_a304->v;
  acc = level_a303(a304, p);
  return acc;
}
static inline u64 level_a305(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a305 *own_a305 = (struct item_a305 *)p; u64 a305 = own_a305->v;
  acc = level_a304(a305, p);
  return acc;
}
static inline u64 level_a306(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a306 *own_a306 = (struct item_a306 *)p; u64 a306 = own_a306->v;
  acc = level_a305(a306, p);
  return acc;
}
static inline u64 level_a307(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a307 *own_a307 = (struct item_a307 *)p; u64 a307 = own_a307->v;
  acc = level_a306(a307, p);
  return acc;
}
static inline u64 level_a308(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a308 *own_a308 = (struct item_a308 *)p; u64 a308 = own_a308->v;
  acc = level_a307(a308, p);
  return acc;
}
static inline u64 level_a309(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a309 *own_a309 = (struct item_a309 *)p; u64 a309 = own_a309->v;
  acc = level_a308(a309, p);
  return acc;
}
static inline u64 level_a310(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a310 *own_a310 = (struct item_a310 *)p; u64 a310 = own_a310->v;
  acc = level_a309(a310, p);
  return acc;
}
static inline u64 level_a311(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a311 *own_a311 = (struct item_a311 *)p; u64 a311 = own_a311->v;
  acc = level_a310(a311, p);
  return acc;
}
static inline u64 level_a312(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a312 *own_a312 = (struct item_a312 *)p; u64 a312 = own_a312->v;
  acc = level_a311(a312, p);
  return acc;
}
static inline u64 level_a313(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a313 *own_a313 = (struct item_a313 *)p; u64 a313 = own_a313->v;
  acc = level_a312(a313, p);
  return acc;
}
static inline u64 level_a314(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a314 *own_a314 = (struct item_a314 *)p; u64 a314 = own_a314->v;
  acc = level_a313(a314, p);
  return acc;
}
static inline u64 level_a315(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a315 *own_a315 = (struct item_a315 *)p; u64 a315 = own_a315->v;
  acc = level_a314(a315, p);
  return acc;
}
static inline u64 level_a316(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a316 *own_a316 = (struct item_a316 *)p; u64 a316 = own_a316->v;
  acc = level_a315(a316, p);
  return acc;
}
static inline u64 level_a317(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a317 *own_a317 = (struct item_a317 *)p; u64 a317 = own_a317->v;
  acc = level_a316(a317, p);
  return acc;
}
static inline u64 level_a318(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a318 *own_a318 = (struct item_a318 *)p; u64 a318 = own_a318->v;
  acc = level_a317(a318, p);
  return acc;
}
static inline u64 level_a319(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a319 *own_a319 = (struct item_a319 *)p; u64 a319 = own_a319->v;
  acc = level_a318(a319, p);
  return acc;
}
static inline u64 level_a320(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a320 *own_a320 = (struct item_a320 *)p; u64 a320 = own_a320->v;
  acc = level_a319(a320, p);
  return acc;
}
static inline u64 level_a321(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a321 *own_a321 = (struct item_a321 *)p; u64 a321 = own_a321->v;
  acc = level_a320(a321, p);
  return acc;
}
static inline u64 level_a322(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a322 *own_a322 = (struct item_a322 *)p; u64 a322 = own_a322->v;
  acc = level_a321(a322, p);
  return acc;
}
static inline u64 level_a323(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a323 *own_a323 = (struct item_a323 *)p; u64 a323 = own_a323->v;
  acc = level_a322(a323, p);
  return acc;
}
static inline u64 level_a324(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a324 *own_a324 = (struct item_a324 *)p; u64 a324 = own_a324->v;
  acc = level_a323(a324, p);
  return acc;
}
static inline u64 level_a325(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a325 *own_a325 = (struct item_a325 *)p; u64 a325 = own_a325->v;
  acc = level_a324(a325, p);
  return acc;
}
static inline u64 level_a326(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a326 *own_a326 = (struct item_a326 *)p; u64 a326 = own_a326->v;
  acc = level_a325(a326, p);
  return acc;
}
static inline u64 level_a327(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a327 *own_a327 = (struct item_a327 *)p; u64 a327 = own_a327->v;
  acc = level_a326(a327, p);
  return acc;
}
static inline u64 level_a328(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a328 *own_a328 = (struct item_a328 *)p; u64 a328 = own_a328->v;
  acc = level_a327(a328, p);
  return acc;
}
static inline u64 level_a329(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a329 *own_a329 = (struct item_a329 *)p; u64 a329 = own_a329->v;
  acc = level_a328(a329, p);
  return acc;
}
static inline u64 level_a330(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a330 *own_a330 = (struct item_a330 *)p; u64 a330 = own_a330->v;
  acc = level_a329(a330, p);
  return acc;
}
static inline u64 level_a331(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a331 *own_a331 = (struct item_a331 *)p; u64 a331 = own_a331->v;
  acc = level_a330(a331, p);
  return acc;
}
static inline u64 level_a332(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a332 *own_a332 = (struct item_a332 *)p; u64 a332 = own_a332->v;
  acc = level_a331(a332, p);
  return acc;
}
static inline u64 level_a333(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a333 *own_a333 = (struct item_a333 *)p; u64 a333 = own_a333->v;
  acc = level_a332(a333, p);
  return acc;
}
static inline u64 level_a334(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a334 *own_a334 = (struct item_a334 *)p; u64 a334 = own_a334->v;
  acc = level_a333(a334, p);
  return acc;
}
static inline u64 level_a335(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a335 *own_a335 = (struct item_a335 *)p; u64 a335 = own_a335->v;
  acc = level_a334(a335, p);
  return acc;
}
static inline u64 level_a336(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a336 *own_a336 = (struct item_a336 *)p; u64 a336 = own_a336->v;
  acc = level_a335(a336, p);
  return acc;
}
static inline u64 level_a337(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a337 *own_a337 = (struct item_a337 *)p; u64 a337 = own_a337->v;
  acc = level_a336(a337, p);
  return acc;
}
static inline u64 level_a338(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a338 *own_a338 = (struct item_a338 *)p; u64 a338 = own_a338->v;
  acc = level_a337(a338, p);
  return acc;
}
static inline u64 level_a339(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a339 *own_a339 = (struct item_a339 *)p; u64 a339 = own_a339->v;
  acc = level_a338(a339, p);
  return acc;
}
static inline u64 level_a340(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a340 *own_a340 = (struct item_a340 *)p; u64 a340 = own_a340->v;
  acc = level_a339(a340, p);
  return acc;
}
static inline u64 level_a341(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a341 *own_a341 = (struct item_a341 *)p; u64 a341 = own_a341->v;
  acc = level_a340(a341, p);
  return acc;
}
static inline u64 level_a342(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a342 *own_a342 = (struct item_a342 *)p; u64 a342 = own_a342->v;
  acc = level_a341(a342, p);
  return acc;
}
static inline u64 level_a343(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a343 *own_a343 = (struct item_a343 *)p; u64 a343 = own_a343->v;
  acc = level_a342(a343, p);
  return acc;
}
static inline u64 level_a344(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a344 *own_a344 = (struct item_a344 *)p; u64 a344 = own_a344->v;
  acc = level_a343(a344, p);
  return acc;
}
static inline u64 level_a345(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a345 *own_a345 = (struct item_a345 *)p; u64 a345 = own_a345->v;
  acc = level_a344(a345, p);
  return acc;
}
static inline u64 level_a346(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a346 *own_a346 = (struct item_a346 *)p; u64 a346 = own_a346->v;
  acc = level_a345(a346, p);
  return acc;
}
static inline u64 level_a347(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a347 *own_a347 = (struct item_a347 *)p; u64 a347 = own_a347->v;
  acc = level_a346(a347, p);
  return acc;
}
static inline u64 level_a348(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a348 *own_a348 = (struct item_a348 *)p; u64 a348 = own_a348->v;
  acc = level_a347(a348, p);
  return acc;
}
static inline u64 level_a349(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a349 *own_a349 = (struct item_a349 *)p; u64 a349 = own_a349->v;
  acc = level_a348(a349, p);
  return acc;
}
static inline u64 level_a350(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a350 *own_a350 = (struct item_a350 *)p; u64 a350 = own_a350->v;
  acc = level_a349(a350, p);
  return acc;
}
static inline u64 level_a351(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a351 *own_a351 = (struct item_a351 *)p; u64 a351 = own_a351->v;
  acc = level_a350(a351, p);
  return acc;
}
static inline u64 level_a352(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a352 *own_a352 = (struct item_a352 *)p; u64 a352 = own_a352->v;
  acc = level_a351(a352, p);
  return acc;
}
static inline u64 level_a353(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a353 *own_a353 = (struct item_a353 *)p; u64 a353 = own_a353->v;
  acc = level_a352(a353, p);
  return acc;
}
static inline u64 level_a354(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a354 *own_a354 = (struct item_a354 *)p; u64 a354 = own_a354->v;
  acc = level_a353(a354, p);
  return acc;
}
static inline u64 level_a355(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a355 *own_a355 = (struct item_a355 *)p; u64 a355 = own_a355->v;
  acc = level_a354(a355, p);
  return acc;
}
static inline u64 level_a356(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a356 *own_a356 = (struct item_a356 *)p; u64 a356 = own_a356->v;
  acc = level_a355(a356, p);
  return acc;
}
static inline u64 level_a357(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a357 *own_a357 = (struct item_a357 *)p; u64 a357 = own_a357->v;
  acc = level_a356(a357, p);
  return acc;
}
static inline u64 level_a358(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a358 *own_a358 = (struct item_a358 *)p; u64 a358 = own_a358->v;
  acc = level_a357(a358, p);
  return acc;
}
static inline u64 level_a359(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a359 *own_a359 = (struct item_a359 *)p; u64 a359 = own_a359->v;
  acc = level_a358(a359, p);
  return acc;
}
static inline u64 level_a360(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a360 *own_a360 = (struct item_a360 *)p; u64 a360 = own_a360->v;
  acc = level_a359(a360, p);
  return acc;
}
static inline u64 level_a361(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a361 *own_a361 = (struct item_a361 *)p; u64 a361 = own_a361->v;
  acc = level_a360(a361, p);
  return acc;
}
static inline u64 level_a362(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a362 *own_a362 = (struct item_a362 *)p; u64 a362 = own_a362->v;
  acc = level_a361(a362, p);
  return acc;
}
static inline u64 level_a363(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a363 *own_a363 = (struct item_a363 *)p; u64 a363 = own_a363->v;
  acc = level_a362(a363, p);
  return acc;
}
static inline u64 level_a364(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a364 *own_a364 = (struct item_a364 *)p; u64 a364 = own_a364->v;
  acc = level_a363(a364, p);
  return acc;
}
static inline u64 level_a365(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a365 *own_a365 = (struct item_a365 *)p; u64 a365 = own_a365->v;
  acc = level_a364(a365, p);
  return acc;
}
static inline u64 level_a366(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a366 *own_a366 = (struct item_a366 *)p; u64 a366 = own_a366->v;
  acc = level_a365(a366, p);
  return acc;
}
static inline u64 level_a367(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a367 *own_a367 = (struct item_a367 *)p; u64 a367 = own_a367->v;
  acc = level_a366(a367, p);
  return acc;
}
static inline u64 level_a368(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a368 *own_a368 = (struct item_a368 *)p; u64 a368 = own_a368->v;
  acc = level_a367(a368, p);
  return acc;
}
static inline u64 level_a369(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a369 *own_a369 = (struct item_a369 *)p; u64 a369 = own_a369->v;
  acc = level_a368(a369, p);
  return acc;
}
static inline u64 level_a370(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a370 *own_a370 = (struct item_a370 *)p; u64 a370 = own_a370->v;
  acc = level_a369(a370, p);
  return acc;
}
static inline u64 level_a371(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a371 *own_a371 = (struct item_a371 *)p; u64 a371 = own_a371->v;
  acc = level_a370(a371, p);
  return acc;
}
static inline u64 level_a372(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a372 *own_a372 = (struct item_a372 *)p; u64 a372 = own_a372->v;
  acc = level_a371(a372, p);
  return acc;
}
static inline u64 level_a373(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a373 *own_a373 = (struct item_a373 *)p; u64 a373 = own_a373->v;
  acc = level_a372(a373, p);
  return acc;
}
static inline u64 level_a374(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a374 *own_a374 = (struct item_a374 *)p; u64 a374 = own_a374->v;
  acc = level_a373(a374, p);
  return acc;
}
static inline u64 level_a375(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a375 *own_a375 = (struct item_a375 *)p; u64 a375 = own_a375->v;
  acc = level_a374(a375, p);
  return acc;
}
static inline u64 level_a376(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a376 *own_a376 = (struct item_a376 *)p; u64 a376 = own_a376->v;
  acc = level_a375(a376, p);
  return acc;
}
static inline u64 level_a377(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a377 *own_a377 = (struct item_a377 *)p; u64 a377 = own_a377->v;
  acc = level_a376(a377, p);
  return acc;
}
static inline u64 level_a378(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a378 *own_a378 = (struct item_a378 *)p; u64 a378 = own_a378->v;
  acc = level_a377(a378, p);
  return acc;
}
static inline u64 level_a379(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a379 *own_a379 = (struct item_a379 *)p; u64 a379 = own_a379->v;
  acc = level_a378(a379, p);
  return acc;
}
static inline u64 level_a380(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a380 *own_a380 = (struct item_a380 *)p; u64 a380 = own_a380->v;
  acc = level_a379(a380, p);
  return acc;
}
static inline u64 level_a381(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a381 *own_a381 = (struct item_a381 *)p; u64 a381 = own_a381->v;
  acc = level_a380(a381, p);
  return acc;
}
static inline u64 level_a382(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a382 *own_a382 = (struct item_a382 *)p; u64 a382 = own_a382->v;
  acc = level_a381(a382, p);
  return acc;
}
static inline u64 level_a383(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a383 *own_a383 = (struct item_a383 *)p; u64 a383 = own_a383->v;
  acc = level_a382(a383, p);
  return acc;
}
static inline u64 level_a384(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a384 *own_a384 = (struct item_a384 *)p; u64 a384 = own_a384->v;
  acc = level_a383(a384, p);
  return acc;
}
static inline u64 level_a385(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a385 *own_a385 = (struct item_a385 *)p; u64 a385 = own_a385->v;
  acc = level_a384(a385, p);
  return acc;
}
static inline u64 level_a386(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a386 *own_a386 = (struct item_a386 *)p; u64 a386 = own_a386->v;
  acc = level_a385(a386, p);
  return acc;
}
static inline u64 level_a387(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a387 *own_a387 = (struct item_a387 *)p; u64 a387 = own_a387->v;
  acc = level_a386(a387, p);
  return acc;
}
static inline u64 level_a388(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a388 *own_a388 = (struct item_a388 *)p; u64 a388 = own_a388->v;
  acc = level_a387(a388, p);
  return acc;
}
static inline u64 level_a389(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a389 *own_a389 = (struct item_a389 *)p; u64 a389 = own_a389->v;
  acc = level_a388(a389, p);
  return acc;
}
static inline u64 level_a390(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a390 *own_a390 = (struct item_a390 *)p; u64 a390 = own_a390->v;
  acc = level_a389(a390, p);
  return acc;
}
static inline u64 level_a391(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a391 *own_a391 = (struct item_a391 *)p; u64 a391 = own_a391->v;
  acc = level_a390(a391, p);
  return acc;
}
static inline u64 level_a392(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a392 *own_a392 = (struct item_a392 *)p; u64 a392 = own_a392->v;
  acc = level_a391(a392, p);
  return acc;
}
static inline u64 level_a393(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a393 *own_a393 = (struct item_a393 *)p; u64 a393 = own_a393->v;
  acc = level_a392(a393, p);
  return acc;
}
static inline u64 level_a394(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a394 *own_a394 = (struct item_a394 *)p; u64 a394 = own_a394->v;
  acc = level_a393(a394, p);
  return acc;
}
static inline u64 level_a395(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a395 *own_a395 = (struct item_a395 *)p; u64 a395 = own_a395->v;
  acc = level_a394(a395, p);
  return acc;
}
static inline u64 level_a396(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a396 *own_a396 = (struct item_a396 *)p; u64 a396 = own_a396->v;
  acc = level_a395(a396, p);
  return acc;
}
static inline u64 level_a397(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a397 *own_a397 = (struct item_a397 *)p; u64 a397 = own_a397->v;
  acc = level_a396(a397, p);
  return acc;
}
static inline u64 level_a398(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a398 *own_a398 = (struct item_a398 *)p; u64 a398 = own_a398->v;
  acc = level_a397(a398, p);
  return acc;
}
static inline u64 level_a399(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a399 *own_a399 = (struct item_a399 *)p; u64 a399 = own_a399->v;
  acc = level_a398(a399, p);
  return acc;
}
static inline u64 level_a400(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a400 *own_a400 = (struct item_a400 *)p; u64 a400 = own_a400->v;
  acc = level_a399(a400, p);
  return acc;
}
static inline u64 level_a401(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a401 *own_a401 = (struct item_a401 *)p; u64 a401 = own_a401->v;
  acc = level_a400(a401, p);
  return acc;
}
static inline u64 level_a402(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a402 *own_a402 = (struct item_a402 *)p; u64 a402 = own_a402->v;
  acc = level_a401(a402, p);
  return acc;
}
static inline u64 level_a403(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a403 *own_a403 = (struct item_a403 *)p; u64 a403 = own_a403->v;
  acc = level_a402(a403, p);
  return acc;
}
static inline u64 level_a404(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a404 *own_a404 = (struct item_a404 *)p; u64 a404 = own_a404->v;
  acc = level_a403(a404, p);
  return acc;
}
static inline u64 level_a405(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a405 *own_a405 = (struct item_a405 *)p; u64 a405 = own_a405->v;
  acc = level_a404(a405, p);
  return acc;
}
static inline u64 level_a406(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a406 *own_a406 = (struct item_a406 *)p; u64 a406 = own_a406->v;
  acc = level_a405(a406, p);
  return acc;
}
static inline u64 level_a407(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a407 *own_a407 = (struct item_a407 *)p; u64 a407 = own_a407->v;
  acc = level_a406(a407, p);
  return acc;
}
static inline u64 level_a408(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a408 *own_a408 = (struct item_a408 *)p; u64 a408 = own_a408->v;
  acc = level_a407(a408, p);
  return acc;
}
static inline u64 level_a409(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a409 *own_a409 = (struct item_a409 *)p; u64 a409 = own_a409->v;
  acc = level_a408(a409, p);
  return acc;
}
static inline u64 level_a410(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a410 *own_a410 = (struct item_a410 *)p; u64 a410 = own_a410->v;
  acc = level_a409(a410, p);
  return acc;
}
static inline u64 level_a411(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a411 *own_a411 = (struct item_a411 *)p; u64 a411 = own_a411->v;
  acc = level_a410(a411, p);
  return acc;
}
static inline u64 level_a412(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a412 *own_a412 = (struct item_a412 *)p; u64 a412 = own_a412->v;
  acc = level_a411(a412, p);
  return acc;
}
static inline u64 level_a413(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a413 *own_a413 = (struct item_a413 *)p; u64 a413 = own_a413->v;
  acc = level_a412(a413, p);
  return acc;
}
static inline u64 level_a414(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a414 *own_a414 = (struct item_a414 *)p; u64 a414 = own_a414->v;
  acc = level_a413(a414, p);
  return acc;
}
static inline u64 level_a415(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a415 *own_a415 = (struct item_a415 *)p; u64 a415 = own_a415->v;
  acc = level_a414(a415, p);
  return acc;
}
static inline u64 level_a416(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a416 *own_a416 = (struct item_a416 *)p; u64 a416 = own_a416->v;
  acc = level_a415(a416, p);
  return acc;
}
static inline u64 level_a417(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a417 *own_a417 = (struct item_a417 *)p; u64 a417 = own_a417->v;
  acc = level_a416(a417, p);
  return acc;
}
static inline u64 level_a418(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a418 *own_a418 = (struct item_a418 *)p; u64 a418 = own_a418->v;
  acc = level_a417(a418, p);
  return acc;
}
static inline u64 level_a419(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a419 *own_a419 = (struct item_a419 *)p; u64 a419 = own_a419->v;
  acc = level_a418(a419, p);
  return acc;
}
static inline u64 level_a420(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a420 *own_a420 = (struct item_a420 *)p; u64 a420 = own_a420->v;
  acc = level_a419(a420, p);
  return acc;
}
static inline u64 level_a421(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a421 *own_a421 = (struct item_a421 *)p; u64 a421 = own_a421->v;
  acc = level_a420(a421, p);
  return acc;
}
static inline u64 level_a422(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a422 *own_a422 = (struct item_a422 *)p; u64 a422 = own_a422->v;
  acc = level_a421(a422, p);
  return acc;
}
static inline u64 level_a423(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a423 *own_a423 = (struct item_a423 *)p; u64 a423 = own_a423->v;
  acc = level_a422(a423, p);
  return acc;
}
static inline u64 level_a424(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a424 *own_a424 = (struct item_a424 *)p; u64 a424 = own_a424->v;
  acc = level_a423(a424, p);
  return acc;
}
static inline u64 level_a425(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a425 *own_a425 = (struct item_a425 *)p; u64 a425 = own_a425->v;
  acc = level_a424(a425, p);
  return acc;
}
static inline u64 level_a426(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a426 *own_a426 = (struct item_a426 *)p; u64 a426 = own_a426->v;
  acc = level_a425(a426, p);
  return acc;
}
static inline u64 level_a427(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a427 *own_a427 = (struct item_a427 *)p; u64 a427 = own_a427->v;
  acc = level_a426(a427, p);
  return acc;
}
static inline u64 level_a428(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a428 *own_a428 = (struct item_a428 *)p; u64 a428 = own_a428->v;
  acc = level_a427(a428, p);
  return acc;
}
static inline u64 level_a429(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a429 *own_a429 = (struct item_a429 *)p; u64 a429 = own_a429->v;
  acc = level_a428(a429, p);
  return acc;
}
static inline u64 level_a430(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a430 *own_a430 = (struct item_a430 *)p; u64 a430 = own_a430->v;
  acc = level_a429(a430, p);
  return acc;
}
static inline u64 level_a431(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a431 *own_a431 = (struct item_a431 *)p; u64 a431 = own_a431->v;
  acc = level_a430(a431, p);
  return acc;
}
static inline u64 level_a432(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a432 *own_a432 = (struct item_a432 *)p; u64 a432 = own_a432->v;
  acc = level_a431(a432, p);
  return acc;
}
static inline u64 level_a433(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a433 *own_a433 = (struct item_a433 *)p; u64 a433 = own_a433->v;
  acc = level_a432(a433, p);
  return acc;
}
static inline u64 level_a434(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a434 *own_a434 = (struct item_a434 *)p; u64 a434 = own_a434->v;
  acc = level_a433(a434, p);
  return acc;
}
static inline u64 level_a435(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a435 *own_a435 = (struct item_a435 *)p; u64 a435 = own_a435->v;
  acc = level_a434(a435, p);
  return acc;
}
static inline u64 level_a436(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a436 *own_a436 = (struct item_a436 *)p; u64 a436 = own_a436->v;
  acc = level_a435(a436, p);
  return acc;
}
static inline u64 level_a437(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a437 *own_a437 = (struct item_a437 *)p; u64 a437 = own_a437->v;
  acc = level_a436(a437, p);
  return acc;
}
static inline u64 level_a438(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a438 *own_a438 = (struct item_a438 *)p; u64 a438 = own_a438->v;
  acc = level_a437(a438, p);
  return acc;
}
static inline u64 level_a439(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a439 *own_a439 = (struct item_a439 *)p; u64 a439 = own_a439->v;
  acc = level_a438(a439, p);
  return acc;
}
static inline u64 level_a440(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a440 *own_a440 = (struct item_a440 *)p; u64 a440 = own_a440->v;
  acc = level_a439(a440, p);
  return acc;
}
static inline u64 level_a441(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a441 *own_a441 = (struct item_a441 *)p; u64 a441 = own_a441->v;
  acc = level_a440(a441, p);
  return acc;
}
static inline u64 level_a442(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a442 *own_a442 = (struct item_a442 *)p; u64 a442 = own_a442->v;
  acc = level_a441(a442, p);
  return acc;
}
static inline u64 level_a443(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a443 *own_a443 = (struct item_a443 *)p; u64 a443 = own_a443->v;
  acc = level_a442(a443, p);
  return acc;
}
static inline u64 level_a444(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a444 *own_a444 = (struct item_a444 *)p; u64 a444 = own_a444->v;
  acc = level_a443(a444, p);
  return acc;
}
static inline u64 level_a445(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a445 *own_a445 = (struct item_a445 *)p; u64 a445 = own_a445->v;
  acc = level_a444(a445, p);
  return acc;
}
static inline u64 level_a446(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a446 *own_a446 = (struct item_a446 *)p; u64 a446 = own_a446->v;
  acc = level_a445(a446, p);
  return acc;
}
static inline u64 level_a447(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a447 *own_a447 = (struct item_a447 *)p; u64 a447 = own_a447->v;
  acc = level_a446(a447, p);
  return acc;
}
static inline u64 level_a448(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a448 *own_a448 = (struct item_a448 *)p; u64 a448 = own_a448->v;
  acc = level_a447(a448, p);
  return acc;
}
static inline u64 level_a449(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a449 *own_a449 = (struct item_a449 *)p; u64 a449 = own_a449->v;
  acc = level_a448(a449, p);
  return acc;
}
static inline u64 level_a450(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a450 *own_a450 = (struct item_a450 *)p; u64 a450 = own_a450->v;
  acc = level_a449(a450, p);
  return acc;
}
static inline u64 level_a451(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a451 *own_a451 = (struct item_a451 *)p; u64 a451 = own_a451->v;
  acc = level_a450(a451, p);
  return acc;
}
static inline u64 level_a452(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a452 *own_a452 = (struct item_a452 *)p; u64 a452 = own_a452->v;
  acc = level_a451(a452, p);
  return acc;
}
static inline u64 level_a453(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a453 *own_a453 = (struct item_a453 *)p; u64 a453 = own_a453->v;
  acc = level_a452(a453, p);
  return acc;
}
static inline u64 level_a454(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a454 *own_a454 = (struct item_a454 *)p; u64 a454 = own_a454->v;
  acc = level_a453(a454, p);
  return acc;
}
static inline u64 level_a455(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a455 *own_a455 = (struct item_a455 *)p; u64 a455 = own_a455->v;
  acc = level_a454(a455, p);
  return acc;
}
static inline u64 level_a456(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a456 *own_a456 = (struct item_a456 *)p; u64 a456 = own_a456->v;
  acc = level_a455(a456, p);
  return acc;
}
static inline u64 level_a457(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a457 *own_a457 = (struct item_a457 *)p; u64 a457 = own_a457->v;
  acc = level_a456(a457, p);
  return acc;
}
static inline u64 level_a458(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a458 *own_a458 = (struct item_a458 *)p; u64 a458 = own_a458->v;
  acc = level_a457(a458, p);
  return acc;
}
static inline u64 level_a459(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a459 *own_a459 = (struct item_a459 *)p; u64 a459 = own_a459->v;
  acc = level_a458(a459, p);
  return acc;
}
static inline u64 level_a460(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a460 *own_a460 = (struct item_a460 *)p; u64 a460 = own_a460->v;
  acc = level_a459(a460, p);
  return acc;
}
static inline u64 level_a461(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a461 *own_a461 = (struct item_a461 *)p; u64 a461 = own_a461->v;
  acc = level_a460(a461, p);
  return acc;
}
static inline u64 level_a462(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a462 *own_a462 = (struct item_a462 *)p; u64 a462 = own_a462->v;
  acc = level_a461(a462, p);
  return acc;
}
static inline u64 level_a463(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a463 *own_a463 = (struct item_a463 *)p; u64 a463 = own_a463->v;
  acc = level_a462(a463, p);
  return acc;
}
static inline u64 level_a464(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a464 *own_a464 = (struct item_a464 *)p; u64 a464 = own_a464->v;
  acc = level_a463(a464, p);
  return acc;
}
static inline u64 level_a465(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a465 *own_a465 = (struct item_a465 *)p; u64 a465 = own_a465->v;
  acc = level_a464(a465, p);
  return acc;
}
static inline u64 level_a466(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a466 *own_a466 = (struct item_a466 *)p; u64 a466 = own_a466->v;
  acc = level_a465(a466, p);
  return acc;
}
static inline u64 level_a467(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a467 *own_a467 = (struct item_a467 *)p; u64 a467 = own_a467->v;
  acc = level_a466(a467, p);
  return acc;
}
static inline u64 level_a468(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a468 *own_a468 = (struct item_a468 *)p; u64 a468 = own_a468->v;
  acc = level_a467(a468, p);
  return acc;
}
static inline u64 level_a469(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a469 *own_a469 = (struct item_a469 *)p; u64 a469 = own_a469->v;
  acc = level_a468(a469, p);
  return acc;
}
static inline u64 level_a470(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a470 *own_a470 = (struct item_a470 *)p; u64 a470 = own_a470->v;
  acc = level_a469(a470, p);
  return acc;
}
static inline u64 level_a471(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a471 *own_a471 = (struct item_a471 *)p; u64 a471 = own_a471->v;
  acc = level_a470(a471, p);
  return acc;
}
static inline u64 level_a472(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a472 *own_a472 = (struct item_a472 *)p; u64 a472 = own_a472->v;
  acc = level_a471(a472, p);
  return acc;
}
static inline u64 level_a473(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a473 *own_a473 = (struct item_a473 *)p; u64 a473 = own_a473->v;
  acc = level_a472(a473, p);
  return acc;
}
static inline u64 level_a474(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a474 *own_a474 = (struct item_a474 *)p; u64 a474 = own_a474->v;
  acc = level_a473(a474, p);
  return acc;
}
static inline u64 level_a475(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a475 *own_a475 = (struct item_a475 *)p; u64 a475 = own_a475->v;
  acc = level_a474(a475, p);
  return acc;
}
static inline u64 level_a476(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a476 *own_a476 = (struct item_a476 *)p; u64 a476 = own_a476->v;
  acc = level_a475(a476, p);
  return acc;
}
static inline u64 level_a477(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a477 *own_a477 = (struct item_a477 *)p; u64 a477 = own_a477->v;
  acc = level_a476(a477, p);
  return acc;
}
static inline u64 level_a478(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a478 *own_a478 = (struct item_a478 *)p; u64 a478 = own_a478->v;
  acc = level_a477(a478, p);
  return acc;
}
static inline u64 level_a479(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a479 *own_a479 = (struct item_a479 *)p; u64 a479 = own_a479->v;
  acc = level_a478(a479, p);
  return acc;
}
static inline u64 level_a480(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a480 *own_a480 = (struct item_a480 *)p; u64 a480 = own_a480->v;
  acc = level_a479(a480, p);
  return acc;
}
static inline u64 level_a481(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a481 *own_a481 = (struct item_a481 *)p; u64 a481 = own_a481->v;
  acc = level_a480(a481, p);
  return acc;
}
static inline u64 level_a482(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a482 *own_a482 = (struct item_a482 *)p; u64 a482 = own_a482->v;
  acc = level_a481(a482, p);
  return acc;
}
static inline u64 level_a483(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a483 *own_a483 = (struct item_a483 *)p; u64 a483 = own_a483->v;
  acc = level_a482(a483, p);
  return acc;
}
static inline u64 level_a484(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a484 *own_a484 = (struct item_a484 *)p; u64 a484 = own_a484->v;
  acc = level_a483(a484, p);
  return acc;
}
static inline u64 level_a485(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a485 *own_a485 = (struct item_a485 *)p; u64 a485 = own_a485->v;
  acc = level_a484(a485, p);
  return acc;
}
static inline u64 level_a486(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a486 *own_a486 = (struct item_a486 *)p; u64 a486 = own_a486->v;
  acc = level_a485(a486, p);
  return acc;
}
static inline u64 level_a487(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a487 *own_a487 = (struct item_a487 *)p; u64 a487 = own_a487->v;
  acc = level_a486(a487, p);
  return acc;
}
static inline u64 level_a488(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a488 *own_a488 = (struct item_a488 *)p; u64 a488 = own_a488->v;
  acc = level_a487(a488, p);
  return acc;
}
static inline u64 level_a489(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a489 *own_a489 = (struct item_a489 *)p; u64 a489 = own_a489->v;
  acc = level_a488(a489, p);
  return acc;
}
static inline u64 level_a490(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a490 *own_a490 = (struct item_a490 *)p; u64 a490 = own_a490->v;
  acc = level_a489(a490, p);
  return acc;
}
static inline u64 level_a491(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a491 *own_a491 = (struct item_a491 *)p; u64 a491 = own_a491->v;
  acc = level_a490(a491, p);
  return acc;
}
static inline u64 level_a492(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a492 *own_a492 = (struct item_a492 *)p; u64 a492 = own_a492->v;
  acc = level_a491(a492, p);
  return acc;
}
static inline u64 level_a493(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a493 *own_a493 = (struct item_a493 *)p; u64 a493 = own_a493->v;
  acc = level_a492(a493, p);
  return acc;
}
static inline u64 level_a494(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a494 *own_a494 = (struct item_a494 *)p; u64 a494 = own_a494->v;
  acc = level_a493(a494, p);
  return acc;
}
static inline u64 level_a495(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a495 *own_a495 = (struct item_a495 *)p; u64 a495 = own_a495->v;
  acc = level_a494(a495, p);
  return acc;
}
static inline u64 level_a496(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a496 *own_a496 = (struct item_a496 *)p; u64 a496 = own_a496->v;
  acc = level_a495(a496, p);
  return acc;
}
static inline u64 level_a497(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a497 *own_a497 = (struct item_a497 *)p; u64 a497 = own_a497->v;
  acc = level_a496(a497, p);
  return acc;
}
static inline u64 level_a498(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a498 *own_a498 = (struct item_a498 *)p; u64 a498 = own_a498->v;
  acc = level_a497(a498, p);
  return acc;
}
static inline u64 level_a499(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a499 *own_a499 = (struct item_a499 *)p; u64 a499 = own_a499->v;
  acc = level_a498(a499, p);
  return acc;
}
static inline u64 level_a500(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a500 *own_a500 = (struct item_a500 *)p; u64 a500 = own_a500->v;
  acc = level_a499(a500, p);
  return acc;
}
static inline u64 level_a501(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a501 *own_a501 = (struct item_a501 *)p; u64 a501 = own_a501->v;
  acc = level_a500(a501, p);
  return acc;
}
static inline u64 level_a502(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a502 *own_a502 = (struct item_a502 *)p; u64 a502 = own_a502->v;
  acc = level_a501(a502, p);
  return acc;
}
static inline u64 level_a503(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a503 *own_a503 = (struct item_a503 *)p; u64 a503 = own_a503->v;
  acc = level_a502(a503, p);
  return acc;
}
static inline u64 level_a504(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a504 *own_a504 = (struct item_a504 *)p; u64 a504 = own_a504->v;
  acc = level_a503(a504, p);
  return acc;
}
static inline u64 level_a505(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a505 *own_a505 = (struct item_a505 *)p; u64 a505 = own_a505->v;
  acc = level_a504(a505, p);
  return acc;
}
static inline u64 level_a506(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a506 *own_a506 = (struct item_a506 *)p; u64 a506 = own_a506->v;
  acc = level_a505(a506, p);
  return acc;
}
static inline u64 level_a507(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a507 *own_a507 = (struct item_a507 *)p; u64 a507 = own_a507->v;
  acc = level_a506(a507, p);
  return acc;
}
static inline u64 level_a508(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a508 *own_a508 = (struct item_a508 *)p; u64 a508 = own_a508->v;
  acc = level_a507(a508, p);
  return acc;
}
static inline u64 level_a509(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a509 *own_a509 = (struct item_a509 *)p; u64 a509 = own_a509->v;
  acc = level_a508(a509, p);
  return acc;
}
static inline u64 level_a510(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a510 *own_a510 = (struct item_a510 *)p; u64 a510 = own_a510->v;
  acc = level_a509(a510, p);
  return acc;
}
static inline u64 level_a511(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a511 *own_a511 = (struct item_a511 *)p; u64 a511 = own_a511->v;
  acc = level_a510(a511, p);
  return acc;
}
static inline u64 level_a512(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a512 *own_a512 = (struct item_a512 *)p; u64 a512 = own_a512->v;
  acc = level_a511(a512, p);
  return acc;
}
static inline u64 level_a513(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a513 *own_a513 = (struct item_a513 *)p; u64 a513 = own_a513->v;
  acc = level_a512(a513, p);
  return acc;
}
static inline u64 level_a514(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a514 *own_a514 = (struct item_a514 *)p; u64 a514 = own_a514->v;
  acc = level_a513(a514, p);
  return acc;
}
static inline u64 level_a515(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a515 *own_a515 = (struct item_a515 *)p; u64 a515 = own_a515->v;
  acc = level_a514(a515, p);
  return acc;
}
static inline u64 level_a516(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a516 *own_a516 = (struct item_a516 *)p; u64 a516 = own_a516->v;
  acc = level_a515(a516, p);
  return acc;
}
static inline u64 level_a517(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a517 *own_a517 = (struct item_a517 *)p; u64 a517 = own_a517->v;
  acc = level_a516(a517, p);
  return acc;
}
static inline u64 level_a518(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a518 *own_a518 = (struct item_a518 *)p; u64 a518 = own_a518->v;
  acc = level_a517(a518, p);
  return acc;
}
static inline u64 level_a519(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a519 *own_a519 = (struct item_a519 *)p; u64 a519 = own_a519->v;
  acc = level_a518(a519, p);
  return acc;
}
static inline u64 level_a520(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a520 *own_a520 = (struct item_a520 *)p; u64 a520 = own_a520->v;
  acc = level_a519(a520, p);
  return acc;
}
static inline u64 level_a521(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a521 *own_a521 = (struct item_a521 *)p; u64 a521 = own_a521->v;
  acc = level_a520(a521, p);
  return acc;
}
static inline u64 level_a522(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a522 *own_a522 = (struct item_a522 *)p; u64 a522 = own_a522->v;
  acc = level_a521(a522, p);
  return acc;
}
static inline u64 level_a523(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a523 *own_a523 = (struct item_a523 *)p; u64 a523 = own_a523->v;
  acc = level_a522(a523, p);
  return acc;
}
static inline u64 level_a524(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a524 *own_a524 = (struct item_a524 *)p; u64 a524 = own_a524->v;
  acc = level_a523(a524, p);
  return acc;
}
static inline u64 level_a525(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a525 *own_a525 = (struct item_a525 *)p; u64 a525 = own_a525->v;
  acc = level_a524(a525, p);
  return acc;
}
static inline u64 level_a526(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a526 *own_a526 = (struct item_a526 *)p; u64 a526 = own_a526->v;
  acc = level_a525(a526, p);
  return acc;
}
static inline u64 level_a527(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a527 *own_a527 = (struct item_a527 *)p; u64 a527 = own_a527->v;
  acc = level_a526(a527, p);
  return acc;
}
static inline u64 level_a528(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a528 *own_a528 = (struct item_a528 *)p; u64 a528 = own_a528->v;
  acc = level_a527(a528, p);
  return acc;
}
static inline u64 level_a529(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a529 *own_a529 = (struct item_a529 *)p; u64 a529 = own_a529->v;
  acc = level_a528(a529, p);
  return acc;
}
static inline u64 level_a530(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a530 *own_a530 = (struct item_a530 *)p; u64 a530 = own_a530->v;
  acc = level_a529(a530, p);
  return acc;
}
static inline u64 level_a531(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a531 *own_a531 = (struct item_a531 *)p; u64 a531 = own_a531->v;
  acc = level_a530(a531, p);
  return acc;
}
static inline u64 level_a532(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a532 *own_a532 = (struct item_a532 *)p; u64 a532 = own_a532->v;
  acc = level_a531(a532, p);
  return acc;
}
static inline u64 level_a533(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a533 *own_a533 = (struct item_a533 *)p; u64 a533 = own_a533->v;
  acc = level_a532(a533, p);
  return acc;
}
static inline u64 level_a534(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a534 *own_a534 = (struct item_a534 *)p; u64 a534 = own_a534->v;
  acc = level_a533(a534, p);
  return acc;
}
static inline u64 level_a535(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a535 *own_a535 = (struct item_a535 *)p; u64 a535 = own_a535->v;
  acc = level_a534(a535, p);
  return acc;
}
static inline u64 level_a536(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a536 *own_a536 = (struct item_a536 *)p; u64 a536 = own_a536->v;
  acc = level_a535(a536, p);
  return acc;
}
static inline u64 level_a537(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a537 *own_a537 = (struct item_a537 *)p; u64 a537 = own_a537->v;
  acc = level_a536(a537, p);
  return acc;
}
static inline u64 level_a538(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a538 *own_a538 = (struct item_a538 *)p; u64 a538 = own_a538->v;
  acc = level_a537(a538, p);
  return acc;
}
static inline u64 level_a539(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a539 *own_a539 = (struct item_a539 *)p; u64 a539 = own_a539->v;
  acc = level_a538(a539, p);
  return acc;
}
static inline u64 level_a540(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a540 *own_a540 = (struct item_a540 *)p; u64 a540 = own_a540->v;
  acc = level_a539(a540, p);
  return acc;
}
static inline u64 level_a541(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a541 *own_a541 = (struct item_a541 *)p; u64 a541 = own_a541->v;
  acc = level_a540(a541, p);
  return acc;
}
static inline u64 level_a542(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a542 *own_a542 = (struct item_a542 *)p; u64 a542 = own_a542->v;
  acc = level_a541(a542, p);
  return acc;
}
static inline u64 level_a543(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a543 *own_a543 = (struct item_a543 *)p; u64 a543 = own_a543->v;
  acc = level_a542(a543, p);
  return acc;
}
static inline u64 level_a544(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a544 *own_a544 = (struct item_a544 *)p; u64 a544 = own_a544->v;
  acc = level_a543(a544, p);
  return acc;
}
static inline u64 level_a545(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a545 *own_a545 = (struct item_a545 *)p; u64 a545 = own_a545->v;
  acc = level_a544(a545, p);
  return acc;
}
static inline u64 level_a546(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a546 *own_a546 = (struct item_a546 *)p; u64 a546 = own_a546->v;
  acc = level_a545(a546, p);
  return acc;
}
static inline u64 level_a547(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a547 *own_a547 = (struct item_a547 *)p; u64 a547 = own_a547->v;
  acc = level_a546(a547, p);
  return acc;
}
static inline u64 level_a548(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a548 *own_a548 = (struct item_a548 *)p; u64 a548 = own_a548->v;
  acc = level_a547(a548, p);
  return acc;
}
static inline u64 level_a549(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a549 *own_a549 = (struct item_a549 *)p; u64 a549 = own_a549->v;
  acc = level_a548(a549, p);
  return acc;
}
static inline u64 level_a550(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a550 *own_a550 = (struct item_a550 *)p; u64 a550 = own_a550->v;
  acc = level_a549(a550, p);
  return acc;
}
static inline u64 level_a551(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a551 *own_a551 = (struct item_a551 *)p; u64 a551 = own_a551->v;
  acc = level_a550(a551, p);
  return acc;
}
static inline u64 level_a552(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a552 *own_a552 = (struct item_a552 *)p; u64 a552 = own_a552->v;
  acc = level_a551(a552, p);
  return acc;
}
static inline u64 level_a553(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a553 *own_a553 = (struct item_a553 *)p; u64 a553 = own_a553->v;
  acc = level_a552(a553, p);
  return acc;
}
static inline u64 level_a554(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a554 *own_a554 = (struct item_a554 *)p; u64 a554 = own_a554->v;
  acc = level_a553(a554, p);
  return acc;
}
static inline u64 level_a555(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a555 *own_a555 = (struct item_a555 *)p; u64 a555 = own_a555->v;
  acc = level_a554(a555, p);
  return acc;
}
static inline u64 level_a556(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a556 *own_a556 = (struct item_a556 *)p; u64 a556 = own_a556->v;
  acc = level_a555(a556, p);
  return acc;
}
static inline u64 level_a557(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a557 *own_a557 = (struct item_a557 *)p; u64 a557 = own_a557->v;
  acc = level_a556(a557, p);
  return acc;
}
static inline u64 level_a558(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a558 *own_a558 = (struct item_a558 *)p; u64 a558 = own_a558->v;
  acc = level_a557(a558, p);
  return acc;
}
static inline u64 level_a559(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a559 *own_a559 = (struct item_a559 *)p; u64 a559 = own_a559->v;
  acc = level_a558(a559, p);
  return acc;
}
static inline u64 level_a560(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a560 *own_a560 = (struct item_a560 *)p; u64 a560 = own_a560->v;
  acc = level_a559(a560, p);
  return acc;
}
static inline u64 level_a561(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a561 *own_a561 = (struct item_a561 *)p; u64 a561 = own_a561->v;
  acc = level_a560(a561, p);
  return acc;
}
static inline u64 level_a562(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a562 *own_a562 = (struct item_a562 *)p; u64 a562 = own_a562->v;
  acc = level_a561(a562, p);
  return acc;
}
static inline u64 level_a563(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a563 *own_a563 = (struct item_a563 *)p; u64 a563 = own_a563->v;
  acc = level_a562(a563, p);
  return acc;
}
static inline u64 level_a564(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a564 *own_a564 = (struct item_a564 *)p; u64 a564 = own_a564->v;
  acc = level_a563(a564, p);
  return acc;
}
static inline u64 level_a565(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a565 *own_a565 = (struct item_a565 *)p; u64 a565 = own_a565->v;
  acc = level_a564(a565, p);
  return acc;
}
static inline u64 level_a566(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a566 *own_a566 = (struct item_a566 *)p; u64 a566 = own_a566->v;
  acc = level_a565(a566, p);
  return acc;
}
static inline u64 level_a567(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a567 *own_a567 = (struct item_a567 *)p; u64 a567 = own_a567->v;
  acc = level_a566(a567, p);
  return acc;
}
static inline u64 level_a568(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a568 *own_a568 = (struct item_a568 *)p; u64 a568 = own_a568->v;
  acc = level_a567(a568, p);
  return acc;
}
static inline u64 level_a569(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a569 *own_a569 = (struct item_a569 *)p; u64 a569 = own_a569->v;
  acc = level_a568(a569, p);
  return acc;
}
static inline u64 level_a570(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a570 *own_a570 = (struct item_a570 *)p; u64 a570 = own_a570->v;
  acc = level_a569(a570, p);
  return acc;
}
static inline u64 level_a571(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a571 *own_a571 = (struct item_a571 *)p; u64 a571 = own_a571->v;
  acc = level_a570(a571, p);
  return acc;
}
static inline u64 level_a572(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a572 *own_a572 = (struct item_a572 *)p; u64 a572 = own_a572->v;
  acc = level_a571(a572, p);
  return acc;
}
static inline u64 level_a573(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a573 *own_a573 = (struct item_a573 *)p; u64 a573 = own_a573->v;
  acc = level_a572(a573, p);
  return acc;
}
static inline u64 level_a574(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a574 *own_a574 = (struct item_a574 *)p; u64 a574 = own_a574->v;
  acc = level_a573(a574, p);
  return acc;
}
static inline u64 level_a575(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a575 *own_a575 = (struct item_a575 *)p; u64 a575 = own_a575->v;
  acc = level_a574(a575, p);
  return acc;
}
static inline u64 level_a576(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a576 *own_a576 = (struct item_a576 *)p; u64 a576 = own_a576->v;
  acc = level_a575(a576, p);
  return acc;
}
static inline u64 level_a577(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a577 *own_a577 = (struct item_a577 *)p; u64 a577 = own_a577->v;
  acc = level_a576(a577, p);
  return acc;
}
static inline u64 level_a578(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a578 *own_a578 = (struct item_a578 *)p; u64 a578 = own_a578->v;
  acc = level_a577(a578, p);
  return acc;
}
static inline u64 level_a579(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a579 *own_a579 = (struct item_a579 *)p; u64 a579 = own_a579->v;
  acc = level_a578(a579, p);
  return acc;
}
static inline u64 level_a580(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a580 *own_a580 = (struct item_a580 *)p; u64 a580 = own_a580->v;
  acc = level_a579(a580, p);
  return acc;
}
static inline u64 level_a581(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a581 *own_a581 = (struct item_a581 *)p; u64 a581 = own_a581->v;
  acc = level_a580(a581, p);
  return acc;
}
static inline u64 level_a582(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a582 *own_a582 = (struct item_a582 *)p; u64 a582 = own_a582->v;
  acc = level_a581(a582, p);
  return acc;
}
static inline u64 level_a583(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a583 *own_a583 = (struct item_a583 *)p; u64 a583 = own_a583->v;
  acc = level_a582(a583, p);
  return acc;
}
static inline u64 level_a584(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a584 *own_a584 = (struct item_a584 *)p; u64 a584 = own_a584->v;
  acc = level_a583(a584, p);
  return acc;
}
static inline u64 level_a585(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a585 *own_a585 = (struct item_a585 *)p; u64 a585 = own_a585->v;
  acc = level_a584(a585, p);
  return acc;
}
static inline u64 level_a586(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a586 *own_a586 = (struct item_a586 *)p; u64 a586 = own_a586->v;
  acc = level_a585(a586, p);
  return acc;
}
static inline u64 level_a587(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a587 *own_a587 = (struct item_a587 *)p; u64 a587 = own_a587->v;
  acc = level_a586(a587, p);
  return acc;
}
static inline u64 level_a588(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a588 *own_a588 = (struct item_a588 *)p; u64 a588 = own_a588->v;
  acc = level_a587(a588, p);
  return acc;
}
static inline u64 level_a589(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a589 *own_a589 = (struct item_a589 *)p; u64 a589 = own_a589->v;
  acc = level_a588(a589, p);
  return acc;
}
static inline u64 level_a590(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a590 *own_a590 = (struct item_a590 *)p; u64 a590 = own_a590->v;
  acc = level_a589(a590, p);
  return acc;
}
static inline u64 level_a591(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a591 *own_a591 = (struct item_a591 *)p; u64 a591 = own_a591->v;
  acc = level_a590(a591, p);
  return acc;
}
static inline u64 level_a592(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a592 *own_a592 = (struct item_a592 *)p; u64 a592 = own_a592->v;
  acc = level_a591(a592, p);
  return acc;
}
static inline u64 level_a593(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a593 *own_a593 = (struct item_a593 *)p; u64 a593 = own_a593->v;
  acc = level_a592(a593, p);
  return acc;
}
static inline u64 level_a594(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a594 *own_a594 = (struct item_a594 *)p; u64 a594 = own_a594->v;
  acc = level_a593(a594, p);
  return acc;
}
static inline u64 level_a595(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a595 *own_a595 = (struct item_a595 *)p; u64 a595 = own_a595->v;
  acc = level_a594(a595, p);
  return acc;
}
static inline u64 level_a596(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a596 *own_a596 = (struct item_a596 *)p; u64 a596 = own_a596->v;
  acc = level_a595(a596, p);
  return acc;
}
static inline u64 level_a597(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a597 *own_a597 = (struct item_a597 *)p; u64 a597 = own_a597->v;
  acc = level_a596(a597, p);
  return acc;
}
static inline u64 level_a598(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a598 *own_a598 = (struct item_a598 *)p; u64 a598 = own_a598->v;
  acc = level_a597(a598, p);
  return acc;
}
static inline u64 level_a599(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a599 *own_a599 = (struct item_a599 *)p; u64 a599 = own_a599->v;
  acc = level_a598(a599, p);
  return acc;
}
static inline u64 level_a600(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a600 *own_a600 = (struct item_a600 *)p; u64 a600 = own_a600->v;
  acc = level_a599(a600, p);
  return acc;
}
static inline u64 level_a601(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a601 *own_a601 = (struct item_a601 *)p; u64 a601 = own_a601->v;
  acc = level_a600(a601, p);
  return acc;
}
static inline u64 level_a602(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a602 *own_a602 = (struct item_a602 *)p; u64 a602 = own_a602->v;
  acc = level_a601(a602, p);
  return acc;
}
static inline u64 level_a603(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a603 *own_a603 = (struct item_a603 *)p; u64 a603 = own_a603->v;
  acc = level_a602(a603, p);
  return acc;
}
static inline u64 level_a604(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a604 *own_a604 = (struct item_a604 *)p; u64 a604 = own_a604->v;
  acc = level_a603(a604, p);
  return acc;
}
static inline u64 level_a605(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a605 *own_a605 = (struct item_a605 *)p; u64 a605 = own_a605->v;
  acc = level_a604(a605, p);
  return acc;
}
static inline u64 level_a606(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a606 *own_a606 = (struct item_a606 *)p; u64 a606 = own_a606->v;
  acc = level_a605(a606, p);
  return acc;
}
static inline u64 level_a607(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a607 *own_a607 = (struct item_a607 *)p; u64 a607 = own_a607->v;
  acc = level_a606(a607, p);
  return acc;
}
static inline u64 level_a608(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a608 *own_a608 = (struct item_a608 *)p; u64 a608 = own_a608->v;
  acc = level_a607(a608, p);
  return acc;
}
static inline u64 level_a609(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a609 *own_a609 = (struct item_a609 *)p; u64 a609 = own_a609->v;
  acc = level_a608(a609, p);
  return acc;
}
static inline u64 level_a610(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a610 *own_a610 = (struct item_a610 *)p; u64 a610 = own_a610->v;
  acc = level_a609(a610, p);
  return acc;
}
static inline u64 level_a611(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a611 *own_a611 = (struct item_a611 *)p; u64 a611 = own_a611->v;
  acc = level_a610(a611, p);
  return acc;
}
static inline u64 level_a612(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a612 *own_a612 = (struct item_a612 *)p; u64 a612 = own_a612->v;
  acc = level_a611(a612, p);
  return acc;
}
static inline u64 level_a613(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a613 *own_a613 = (struct item_a613 *)p; u64 a613 = own_a613->v;
  acc = level_a612(a613, p);
  return acc;
}
static inline u64 level_a614(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a614 *own_a614 = (struct item_a614 *)p; u64 a614 = own_a614->v;
  acc = level_a613(a614, p);
  return acc;
}
static inline u64 level_a615(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a615 *own_a615 = (struct item_a615 *)p; u64 a615 = own_a615->v;
  acc = level_a614(a615, p);
  return acc;
}
static inline u64 level_a616(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a616 *own_a616 = (struct item_a616 *)p; u64 a616 = own_a616->v;
  acc = level_a615(a616, p);
  return acc;
}
static inline u64 level_a617(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a617 *own_a617 = (struct item_a617 *)p; u64 a617 = own_a617->v;
  acc = level_a616(a617, p);
  return acc;
}
static inline u64 level_a618(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a618 *own_a618 = (struct item_a618 *)p; u64 a618 = own_a618->v;
  acc = level_a617(a618, p);
  return acc;
}
static inline u64 level_a619(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a619 *own_a619 = (struct item_a619 *)p; u64 a619 = own_a619->v;
  acc = level_a618(a619, p);
  return acc;
}
static inline u64 level_a620(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a620 *own_a620 = (struct item_a620 *)p; u64 a620 = own_a620->v;
  acc = level_a619(a620, p);
  return acc;
}
static inline u64 level_a621(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a621 *own_a621 = (struct item_a621 *)p; u64 a621 = own_a621->v;
  acc = level_a620(a621, p);
  return acc;
}
static inline u64 level_a622(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a622 *own_a622 = (struct item_a622 *)p; u64 a622 = own_a622->v;
  acc = level_a621(a622, p);
  return acc;
}
static inline u64 level_a623(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a623 *own_a623 = (struct item_a623 *)p; u64 a623 = own_a623->v;
  acc = level_a622(a623, p);
  return acc;
}
static inline u64 level_a624(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a624 *own_a624 = (struct item_a624 *)p; u64 a624 = own_a624->v;
  acc = level_a623(a624, p);
  return acc;
}
static inline u64 level_a625(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a625 *own_a625 = (struct item_a625 *)p; u64 a625 = own_a625->v;
  acc = level_a624(a625, p);
  return acc;
}
static inline u64 level_a626(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a626 *own_a626 = (struct item_a626 *)p; u64 a626 = own_a626->v;
  acc = level_a625(a626, p);
  return acc;
}
static inline u64 level_a627(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a627 *own_a627 = (struct item_a627 *)p; u64 a627 = own_a627->v;
  acc = level_a626(a627, p);
  return acc;
}
static inline u64 level_a628(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a628 *own_a628 = (struct item_a628 *)p; u64 a628 = own_a628->v;
  acc = level_a627(a628, p);
  return acc;
}
static inline u64 level_a629(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a629 *own_a629 = (struct item_a629 *)p; u64 a629 = own_a629->v;
  acc = level_a628(a629, p);
  return acc;
}
static inline u64 level_a630(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a630 *own_a630 = (struct item_a630 *)p; u64 a630 = own_a630->v;
  acc = level_a629(a630, p);
  return acc;
}
static inline u64 level_a631(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a631 *own_a631 = (struct item_a631 *)p; u64 a631 = own_a631->v;
  acc = level_a630(a631, p);
  return acc;
}
static inline u64 level_a632(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a632 *own_a632 = (struct item_a632 *)p; u64 a632 = own_a632->v;
  acc = level_a631(a632, p);
  return acc;
}
static inline u64 level_a633(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a633 *own_a633 = (struct item_a633 *)p; u64 a633 = own_a633->v;
  acc = level_a632(a633, p);
  return acc;
}
static inline u64 level_a634(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a634 *own_a634 = (struct item_a634 *)p; u64 a634 = own_a634->v;
  acc = level_a633(a634, p);
  return acc;
}
static inline u64 level_a635(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a635 *own_a635 = (struct item_a635 *)p; u64 a635 = own_a635->v;
  acc = level_a634(a635, p);
  return acc;
}
static inline u64 level_a636(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a636 *own_a636 = (struct item_a636 *)p; u64 a636 = own_a636->v;
  acc = level_a635(a636, p);
  return acc;
}
static inline u64 level_a637(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a637 *own_a637 = (struct item_a637 *)p; u64 a637 = own_a637->v;
  acc = level_a636(a637, p);
  return acc;
}
static inline u64 level_a638(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a638 *own_a638 = (struct item_a638 *)p; u64 a638 = own_a638->v;
  acc = level_a637(a638, p);
  return acc;
}
static inline u64 level_a639(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a639 *own_a639 = (struct item_a639 *)p; u64 a639 = own_a639->v;
  acc = level_a638(a639, p);
  return acc;
}
static inline u64 level_a640(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a640 *own_a640 = (struct item_a640 *)p; u64 a640 = own_a640->v;
  acc = level_a639(a640, p);
  return acc;
}
static inline u64 level_a641(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a641 *own_a641 = (struct item_a641 *)p; u64 a641 = own_a641->v;
  acc = level_a640(a641, p);
  return acc;
}
static inline u64 level_a642(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a642 *own_a642 = (struct item_a642 *)p; u64 a642 = own_a642->v;
  acc = level_a641(a642, p);
  return acc;
}
static inline u64 level_a643(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a643 *own_a643 = (struct item_a643 *)p; u64 a643 = own_a643->v;
  acc = level_a642(a643, p);
  return acc;
}
static inline u64 level_a644(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a644 *own_a644 = (struct item_a644 *)p; u64 a644 = own_a644->v;
  acc = level_a643(a644, p);
  return acc;
}
static inline u64 level_a645(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a645 *own_a645 = (struct item_a645 *)p; u64 a645 = own_a645->v;
  acc = level_a644(a645, p);
  return acc;
}
static inline u64 level_a646(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a646 *own_a646 = (struct item_a646 *)p; u64 a646 = own_a646->v;
  acc = level_a645(a646, p);
  return acc;
}
static inline u64 level_a647(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a647 *own_a647 = (struct item_a647 *)p; u64 a647 = own_a647->v;
  acc = level_a646(a647, p);
  return acc;
}
static inline u64 level_a648(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a648 *own_a648 = (struct item_a648 *)p; u64 a648 = own_a648->v;
  acc = level_a647(a648, p);
  return acc;
}
static inline u64 level_a649(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a649 *own_a649 = (struct item_a649 *)p; u64 a649 = own_a649->v;
  acc = level_a648(a649, p);
  return acc;
}
static inline u64 level_a650(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a650 *own_a650 = (struct item_a650 *)p; u64 a650 = own_a650->v;
  acc = level_a649(a650, p);
  return acc;
}
static inline u64 level_a651(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a651 *own_a651 = (struct item_a651 *)p; u64 a651 = own_a651->v;
  acc = level_a650(a651, p);
  return acc;
}
static inline u64 level_a652(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a652 *own_a652 = (struct item_a652 *)p; u64 a652 = own_a652->v;
  acc = level_a651(a652, p);
  return acc;
}
static inline u64 level_a653(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a653 *own_a653 = (struct item_a653 *)p; u64 a653 = own_a653->v;
  acc = level_a652(a653, p);
  return acc;
}
static inline u64 level_a654(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a654 *own_a654 = (struct item_a654 *)p; u64 a654 = own_a654->v;
  acc = level_a653(a654, p);
  return acc;
}
static inline u64 level_a655(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a655 *own_a655 = (struct item_a655 *)p; u64 a655 = own_a655->v;
  acc = level_a654(a655, p);
  return acc;
}
static inline u64 level_a656(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a656 *own_a656 = (struct item_a656 *)p; u64 a656 = own_a656->v;
  acc = level_a655(a656, p);
  return acc;
}
static inline u64 level_a657(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a657 *own_a657 = (struct item_a657 *)p; u64 a657 = own_a657->v;
  acc = level_a656(a657, p);
  return acc;
}
static inline u64 level_a658(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a658 *own_a658 = (struct item_a658 *)p; u64 a658 = own_a658->v;
  acc = level_a657(a658, p);
  return acc;
}
static inline u64 level_a659(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a659 *own_a659 = (struct item_a659 *)p; u64 a659 = own_a659->v;
  acc = level_a658(a659, p);
  return acc;
}
static inline u64 level_a660(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a660 *own_a660 = (struct item_a660 *)p; u64 a660 = own_a660->v;
  acc = level_a659(a660, p);
  return acc;
}
static inline u64 level_a661(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a661 *own_a661 = (struct item_a661 *)p; u64 a661 = own_a661->v;
  acc = level_a660(a661, p);
  return acc;
}
static inline u64 level_a662(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a662 *own_a662 = (struct item_a662 *)p; u64 a662 = own_a662->v;
  acc = level_a661(a662, p);
  return acc;
}
static inline u64 level_a663(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a663 *own_a663 = (struct item_a663 *)p; u64 a663 = own_a663->v;
  acc = level_a662(a663, p);
  return acc;
}
static inline u64 level_a664(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a664 *own_a664 = (struct item_a664 *)p; u64 a664 = own_a664->v;
  acc = level_a663(a664, p);
  return acc;
}
static inline u64 level_a665(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a665 *own_a665 = (struct item_a665 *)p; u64 a665 = own_a665->v;
  acc = level_a664(a665, p);
  return acc;
}
static inline u64 level_a666(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a666 *own_a666 = (struct item_a666 *)p; u64 a666 = own_a666->v;
  acc = level_a665(a666, p);
  return acc;
}
static inline u64 level_a667(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a667 *own_a667 = (struct item_a667 *)p; u64 a667 = own_a667->v;
  acc = level_a666(a667, p);
  return acc;
}
static inline u64 level_a668(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a668 *own_a668 = (struct item_a668 *)p; u64 a668 = own_a668->v;
  acc = level_a667(a668, p);
  return acc;
}
static inline u64 level_a669(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a669 *own_a669 = (struct item_a669 *)p; u64 a669 = own_a669->v;
  acc = level_a668(a669, p);
  return acc;
}
static inline u64 level_a670(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a670 *own_a670 = (struct item_a670 *)p; u64 a670 = own_a670->v;
  acc = level_a669(a670, p);
  return acc;
}
static inline u64 level_a671(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a671 *own_a671 = (struct item_a671 *)p; u64 a671 = own_a671->v;
  acc = level_a670(a671, p);
  return acc;
}
static inline u64 level_a672(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a672 *own_a672 = (struct item_a672 *)p; u64 a672 = own_a672->v;
  acc = level_a671(a672, p);
  return acc;
}
static inline u64 level_a673(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a673 *own_a673 = (struct item_a673 *)p; u64 a673 = own_a673->v;
  acc = level_a672(a673, p);
  return acc;
}
static inline u64 level_a674(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a674 *own_a674 = (struct item_a674 *)p; u64 a674 = own_a674->v;
  acc = level_a673(a674, p);
  return acc;
}
static inline u64 level_a675(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a675 *own_a675 = (struct item_a675 *)p; u64 a675 = own_a675->v;
  acc = level_a674(a675, p);
  return acc;
}
static inline u64 level_a676(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a676 *own_a676 = (struct item_a676 *)p; u64 a676 = own_a676->v;
  acc = level_a675(a676, p);
  return acc;
}
static inline u64 level_a677(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a677 *own_a677 = (struct item_a677 *)p; u64 a677 = own_a677->v;
  acc = level_a676(a677, p);
  return acc;
}
static inline u64 level_a678(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a678 *own_a678 = (struct item_a678 *)p; u64 a678 = own_a678->v;
  acc = level_a677(a678, p);
  return acc;
}
static inline u64 level_a679(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a679 *own_a679 = (struct item_a679 *)p; u64 a679 = own_a679->v;
  acc = level_a678(a679, p);
  return acc;
}
static inline u64 level_a680(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a680 *own_a680 = (struct item_a680 *)p; u64 a680 = own_a680->v;
  acc = level_a679(a680, p);
  return acc;
}
static inline u64 level_a681(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a681 *own_a681 = (struct item_a681 *)p; u64 a681 = own_a681->v;
  acc = level_a680(a681, p);
  return acc;
}
static inline u64 level_a682(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a682 *own_a682 = (struct item_a682 *)p; u64 a682 = own_a682->v;
  acc = level_a681(a682, p);
  return acc;
}
static inline u64 level_a683(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a683 *own_a683 = (struct item_a683 *)p; u64 a683 = own_a683->v;
  acc = level_a682(a683, p);
  return acc;
}
static inline u64 level_a684(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a684 *own_a684 = (struct item_a684 *)p; u64 a684 = own_a684->v;
  acc = level_a683(a684, p);
  return acc;
}
static inline u64 level_a685(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a685 *own_a685 = (struct item_a685 *)p; u64 a685 = own_a685->v;
  acc = level_a684(a685, p);
  return acc;
}
static inline u64 level_a686(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a686 *own_a686 = (struct item_a686 *)p; u64 a686 = own_a686->v;
  acc = level_a685(a686, p);
  return acc;
}
static inline u64 level_a687(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a687 *own_a687 = (struct item_a687 *)p; u64 a687 = own_a687->v;
  acc = level_a686(a687, p);
  return acc;
}
static inline u64 level_a688(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a688 *own_a688 = (struct item_a688 *)p; u64 a688 = own_a688->v;
  acc = level_a687(a688, p);
  return acc;
}
static inline u64 level_a689(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a689 *own_a689 = (struct item_a689 *)p; u64 a689 = own_a689->v;
  acc = level_a688(a689, p);
  return acc;
}
static inline u64 level_a690(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a690 *own_a690 = (struct item_a690 *)p; u64 a690 = own_a690->v;
  acc = level_a689(a690, p);
  return acc;
}
static inline u64 level_a691(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a691 *own_a691 = (struct item_a691 *)p; u64 a691 = own_a691->v;
  acc = level_a690(a691, p);
  return acc;
}
static inline u64 level_a692(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a692 *own_a692 = (struct item_a692 *)p; u64 a692 = own_a692->v;
  acc = level_a691(a692, p);
  return acc;
}
static inline u64 level_a693(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a693 *own_a693 = (struct item_a693 *)p; u64 a693 = own_a693->v;
  acc = level_a692(a693, p);
  return acc;
}
static inline u64 level_a694(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a694 *own_a694 = (struct item_a694 *)p; u64 a694 = own_a694->v;
  acc = level_a693(a694, p);
  return acc;
}
static inline u64 level_a695(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a695 *own_a695 = (struct item_a695 *)p; u64 a695 = own_a695->v;
  acc = level_a694(a695, p);
  return acc;
}
static inline u64 level_a696(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a696 *own_a696 = (struct item_a696 *)p; u64 a696 = own_a696->v;
  acc = level_a695(a696, p);
  return acc;
}
static inline u64 level_a697(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a697 *own_a697 = (struct item_a697 *)p; u64 a697 = own_a697->v;
  acc = level_a696(a697, p);
  return acc;
}
static inline u64 level_a698(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a698 *own_a698 = (struct item_a698 *)p; u64 a698 = own_a698->v;
  acc = level_a697(a698, p);
  return acc;
}
static inline u64 level_a699(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a699 *own_a699 = (struct item_a699 *)p; u64 a699 = own_a699->v;
  acc = level_a698(a699, p);
  return acc;
}
static inline u64 level_a700(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a700 *own_a700 = (struct item_a700 *)p; u64 a700 = own_a700->v;
  acc = level_a699(a700, p);
  return acc;
}
static inline u64 level_a701(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a701 *own_a701 = (struct item_a701 *)p; u64 a701 = own_a701->v;
  acc = level_a700(a701, p);
  return acc;
}
static inline u64 level_a702(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a702 *own_a702 = (struct item_a702 *)p; u64 a702 = own_a702->v;
  acc = level_a701(a702, p);
  return acc;
}
static inline u64 level_a703(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a703 *own_a703 = (struct item_a703 *)p; u64 a703 = own_a703->v;
  acc = level_a702(a703, p);
  return acc;
}
static inline u64 level_a704(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a704 *own_a704 = (struct item_a704 *)p; u64 a704 = own_a704->v;
  acc = level_a703(a704, p);
  return acc;
}
static inline u64 level_a705(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a705 *own_a705 = (struct item_a705 *)p; u64 a705 = own_a705->v;
  acc = level_a704(a705, p);
  return acc;
}
static inline u64 level_a706(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a706 *own_a706 = (struct item_a706 *)p; u64 a706 = own_a706->v;
  acc = level_a705(a706, p);
  return acc;
}
static inline u64 level_a707(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a707 *own_a707 = (struct item_a707 *)p; u64 a707 = own_a707->v;
  acc = level_a706(a707, p);
  return acc;
}
static inline u64 level_a708(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a708 *own_a708 = (struct item_a708 *)p; u64 a708 = own_a708->v;
  acc = level_a707(a708, p);
  return acc;
}
static inline u64 level_a709(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a709 *own_a709 = (struct item_a709 *)p; u64 a709 = own_a709->v;
  acc = level_a708(a709, p);
  return acc;
}
static inline u64 level_a710(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a710 *own_a710 = (struct item_a710 *)p; u64 a710 = own_a710->v;
  acc = level_a709(a710, p);
  return acc;
}
static inline u64 level_a711(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a711 *own_a711 = (struct item_a711 *)p; u64 a711 = own_a711->v;
  acc = level_a710(a711, p);
  return acc;
}
static inline u64 level_a712(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a712 *own_a712 = (struct item_a712 *)p; u64 a712 = own_a712->v;
  acc = level_a711(a712, p);
  return acc;
}
static inline u64 level_a713(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a713 *own_a713 = (struct item_a713 *)p; u64 a713 = own_a713->v;
  acc = level_a712(a713, p);
  return acc;
}
static inline u64 level_a714(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a714 *own_a714 = (struct item_a714 *)p; u64 a714 = own_a714->v;
  acc = level_a713(a714, p);
  return acc;
}
static inline u64 level_a715(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a715 *own_a715 = (struct item_a715 *)p; u64 a715 = own_a715->v;
  acc = level_a714(a715, p);
  return acc;
}
static inline u64 level_a716(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a716 *own_a716 = (struct item_a716 *)p; u64 a716 = own_a716->v;
  acc = level_a715(a716, p);
  return acc;
}
static inline u64 level_a717(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a717 *own_a717 = (struct item_a717 *)p; u64 a717 = own_a717->v;
  acc = level_a716(a717, p);
  return acc;
}
static inline u64 level_a718(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a718 *own_a718 = (struct item_a718 *)p; u64 a718 = own_a718->v;
  acc = level_a717(a718, p);
  return acc;
}
static inline u64 level_a719(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a719 *own_a719 = (struct item_a719 *)p; u64 a719 = own_a719->v;
  acc = level_a718(a719, p);
  return acc;
}
static inline u64 level_a720(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a720 *own_a720 = (struct item_a720 *)p; u64 a720 = own_a720->v;
  acc = level_a719(a720, p);
  return acc;
}
static inline u64 level_a721(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a721 *own_a721 = (struct item_a721 *)p; u64 a721 = own_a721->v;
  acc = level_a720(a721, p);
  return acc;
}
static inline u64 level_a722(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a722 *own_a722 = (struct item_a722 *)p; u64 a722 = own_a722->v;
  acc = level_a721(a722, p);
  return acc;
}
static inline u64 level_a723(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a723 *own_a723 = (struct item_a723 *)p; u64 a723 = own_a723->v;
  acc = level_a722(a723, p);
  return acc;
}
static inline u64 level_a724(u64 x, u64 *p) {
  u64 acc = x;
  struct item_a724 *own_a724 = (struct item_a724 *)p; u64 a724 = own_a724->v;
  acc = level_a723(a724, p);
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = level_a724(x, p);
  return acc;
}
