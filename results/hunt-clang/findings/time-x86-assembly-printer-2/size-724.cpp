typedef unsigned long long u64;
u64 ask(u64);
void tell(u64);
struct Quiet { u64 id; ~Quiet() {} };
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  Quiet own_a1{ x };
  u64 b1 = 0; if (ask(x)) { tell(1); b1 = 1; }
  Quiet own_a2{ x };
  u64 b2 = 0; if (ask(x)) { tell(2); b2 = 1; }
  Quiet own_a3{ x };
  u64 b3 = 0; if (ask(x)) { tell(3); b3 = 1; }
  Quiet own_a4{ x };
  u64 b4 = 0; if (ask(x)) { tell(4); b4 = 1; }
  Quiet own_a5{ x };
  u64 b5 = 0; if (ask(x)) { tell(5); b5 = 1; }
  Quiet own_a6{ x };
  u64 b6 = 0; if (ask(x)) { tell(6); b6 = 1; }
  Quiet own_a7{ x };
  u64 b7 = 0; if (ask(x)) { tell(7); b7 = 1; }
  Quiet own_a8{ x };
  u64 b8 = 0; if (ask(x)) { tell(8); b8 = 1; }
  Quiet own_a9{ x };
  u64 b9 = 0; if (ask(x)) { tell(9); b9 = 1; }
  Quiet own_a10{ x };
  u64 b10 = 0; if (ask(x)) { tell(10); b10 = 1; }
  Quiet own_a11{ x };
  u64 b11 = 0; if (ask(x)) { tell(11); b11 = 1; }
  Quiet own_a12{ x };
  u64 b12 = 0; if (ask(x)) { tell(12); b12 = 1; }
  Quiet own_a13{ x };
  u64 b13 = 0; if (ask(x)) { tell(13); b13 = 1; }
  Quiet own_a14{ x };
  u64 b14 = 0; if (ask(x)) { tell(14); b14 = 1; }
  Quiet own_a15{ x };
  u64 b15 = 0; if (ask(x)) { tell(15); b15 = 1; }
  Quiet own_a16{ x };
  u64 b16 = 0; if (ask(x)) { tell(16); b16 = 1; }
  Quiet own_a17{ x };
  u64 b17 = 0; if (ask(x)) { tell(17); b17 = 1; }
  Quiet own_a18{ x };
  u64 b18 = 0; if (ask(x)) { tell(18); b18 = 1; }
  Quiet own_a19{ x };
  u64 b19 = 0; if (ask(x)) { tell(19); b19 = 1; }
  Quiet own_a20{ x };
  u64 b20 = 0; if (ask(x)) { tell(20); b20 = 1; }
  Quiet own_a21{ x };
  u64 b21 = 0; if (ask(x)) { tell(21); b21 = 1; }
  Quiet own_a22{ x };
  u64 b22 = 0; if (ask(x)) { tell(22); b22 = 1; }
  Quiet own_a23{ x };
  u64 b23 = 0; if (ask(x)) { tell(23); b23 = 1; }
  Quiet own_a24{ x };
  u64 b24 = 0; if (ask(x)) { tell(24); b24 = 1; }
  Quiet own_a25{ x };
  u64 b25 = 0; if (ask(x)) { tell(25); b25 = 1; }
  Quiet own_a26{ x };
  u64 b26 = 0; if (ask(x)) { tell(26); b26 = 1; }
  Quiet own_a27{ x };
  u64 b27 = 0; if (ask(x)) { tell(27); b27 = 1; }
  Quiet own_a28{ x };
  u64 b28 = 0; if (ask(x)) { tell(28); b28 = 1; }
  Quiet own_a29{ x };
  u64 b29 = 0; if (ask(x)) { tell(29); b29 = 1; }
  Quiet own_a30{ x };
  u64 b30 = 0; if (ask(x)) { tell(30); b30 = 1; }
  Quiet own_a31{ x };
  u64 b31 = 0; if (ask(x)) { tell(31); b31 = 1; }
  Quiet own_a32{ x };
  u64 b32 = 0; if (ask(x)) { tell(32); b32 = 1; }
  Quiet own_a33{ x };
  u64 b33 = 0; if (ask(x)) { tell(33); b33 = 1; }
  Quiet own_a34{ x };
  u64 b34 = 0; if (ask(x)) { tell(34); b34 = 1; }
  Quiet own_a35{ x };
  u64 b35 = 0; if (ask(x)) { tell(35); b35 = 1; }
  Quiet own_a36{ x };
  u64 b36 = 0; if (ask(x)) { tell(36); b36 = 1; }
  Quiet own_a37{ x };
  u64 b37 = 0; if (ask(x)) { tell(37); b37 = 1; }
  Quiet own_a38{ x };
  u64 b38 = 0; if (ask(x)) { tell(38); b38 = 1; }
  Quiet own_a39{ x };
  u64 b39 = 0; if (ask(x)) { tell(39); b39 = 1; }
  Quiet own_a40{ x };
  u64 b40 = 0; if (ask(x)) { tell(40); b40 = 1; }
  Quiet own_a41{ x };
  u64 b41 = 0; if (ask(x)) { tell(41); b41 = 1; }
  Quiet own_a42{ x };
  u64 b42 = 0; if (ask(x)) { tell(42); b42 = 1; }
  Quiet own_a43{ x };
  u64 b43 = 0; if (ask(x)) { tell(43); b43 = 1; }
  Quiet own_a44{ x };
  u64 b44 = 0; if (ask(x)) { tell(44); b44 = 1; }
  Quiet own_a45{ x };
  u64 b45 = 0; if (ask(x)) { tell(45); b45 = 1; }
  Quiet own_a46{ x };
  u64 b46 = 0; if (ask(x)) { tell(46); b46 = 1; }
  Quiet own_a47{ x };
  u64 b47 = 0; if (ask(x)) { tell(47); b47 = 1; }
  Quiet own_a48{ x };
  u64 b48 = 0; if (ask(x)) { tell(48); b48 = 1; }
  Quiet own_a49{ x };
  u64 b49 = 0; if (ask(x)) { tell(49); b49 = 1; }
  Quiet own_a50{ x };
  u64 b50 = 0; if (ask(x)) { tell(50); b50 = 1; }
  Quiet own_a51{ x };
  u64 b51 = 0; if (ask(x)) { tell(51); b51 = 1; }
  Quiet own_a52{ x };
  u64 b52 = 0; if (ask(x)) { tell(52); b52 = 1; }
  Quiet own_a53{ x };
  u64 b53 = 0; if (ask(x)) { tell(53); b53 = 1; }
  Quiet own_a54{ x };
  u64 b54 = 0; if (ask(x)) { tell(54); b54 = 1; }
  Quiet own_a55{ x };
  u64 b55 = 0; if (ask(x)) { tell(55); b55 = 1; }
  Quiet own_a56{ x };
  u64 b56 = 0; if (ask(x)) { tell(56); b56 = 1; }
  Quiet own_a57{ x };
  u64 b57 = 0; if (ask(x)) { tell(57); b57 = 1; }
  Quiet own_a58{ x };
  u64 b58 = 0; if (ask(x)) { tell(58); b58 = 1; }
  Quiet own_a59{ x };
  u64 b59 = 0; if (ask(x)) { tell(59); b59 = 1; }
  Quiet own_a60{ x };
  u64 b60 = 0; if (ask(x)) { tell(60); b60 = 1; }
  Quiet own_a61{ x };
  u64 b61 = 0; if (ask(x)) { tell(61); b61 = 1; }
  Quiet own_a62{ x };
  u64 b62 = 0; if (ask(x)) { tell(62); b62 = 1; }
  Quiet own_a63{ x };
  u64 b63 = 0; if (ask(x)) { tell(63); b63 = 1; }
  Quiet own_a64{ x };
  u64 b64 = 0; if (ask(x)) { tell(64); b64 = 1; }
  Quiet own_a65{ x };
  u64 b65 = 0; if (ask(x)) { tell(65); b65 = 1; }
  Quiet own_a66{ x };
  u64 b66 = 0; if (ask(x)) { tell(66); b66 = 1; }
  Quiet own_a67{ x };
  u64 b67 = 0; if (ask(x)) { tell(67); b67 = 1; }
  Quiet own_a68{ x };
  u64 b68 = 0; if (ask(x)) { tell(68); b68 = 1; }
  Quiet own_a69{ x };
  u64 b69 = 0; if (ask(x)) { tell(69); b69 = 1; }
  Quiet own_a70{ x };
  u64 b70 = 0; if (ask(x)) { tell(70); b70 = 1; }
  Quiet own_a71{ x };
  u64 b71 = 0; if (ask(x)) { tell(71); b71 = 1; }
  Quiet own_a72{ x };
  u64 b72 = 0; if (ask(x)) { tell(72); b72 = 1; }
  Quiet own_a73{ x };
  u64 b73 = 0; if (ask(x)) { tell(73); b73 = 1; }
  Quiet own_a74{ x };
  u64 b74 = 0; if (ask(x)) { tell(74); b74 = 1; }
  Quiet own_a75{ x };
  u64 b75 = 0; if (ask(x)) { tell(75); b75 = 1; }
  Quiet own_a76{ x };
  u64 b76 = 0; if (ask(x)) { tell(76); b76 = 1; }
  Quiet own_a77{ x };
  u64 b77 = 0; if (ask(x)) { tell(77); b77 = 1; }
  Quiet own_a78{ x };
  u64 b78 = 0; if (ask(x)) { tell(78); b78 = 1; }
  Quiet own_a79{ x };
  u64 b79 = 0; if (ask(x)) { tell(79); b79 = 1; }
  Quiet own_a80{ x };
  u64 b80 = 0; if (ask(x)) { tell(80); b80 = 1; }
  Quiet own_a81{ x };
  u64 b81 = 0; if (ask(x)) { tell(81); b81 = 1; }
  Quiet own_a82{ x };
  u64 b82 = 0; if (ask(x)) { tell(82); b82 = 1; }
  Quiet own_a83{ x };
  u64 b83 = 0; if (ask(x)) { tell(83); b83 = 1; }
  Quiet own_a84{ x };
  u64 b84 = 0; if (ask(x)) { tell(84); b84 = 1; }
  Quiet own_a85{ x };
  u64 b85 = 0; if (ask(x)) { tell(85); b85 = 1; }
  Quiet own_a86{ x };
  u64 b86 = 0; if (ask(x)) { tell(86); b86 = 1; }
  Quiet own_a87{ x };
  u64 b87 = 0; if (ask(x)) { tell(87); b87 = 1; }
  Quiet own_a88{ x };
  u64 b88 = 0; if (ask(x)) { tell(88); b88 = 1; }
  Quiet own_a89{ x };
  u64 b89 = 0; if (ask(x)) { tell(89); b89 = 1; }
  Quiet own_a90{ x };
  u64 b90 = 0; if (ask(x)) { tell(90); b90 = 1; }
  Quiet own_a91{ x };
  u64 b91 = 0; if (ask(x)) { tell(91); b91 = 1; }
  Quiet own_a92{ x };
  u64 b92 = 0; if (ask(x)) { tell(92); b92 = 1; }
  Quiet own_a93{ x };
  u64 b93 = 0; if (ask(x)) { tell(93); b93 = 1; }
  Quiet own_a94{ x };
  u64 b94 = 0; if (ask(x)) { tell(94); b94 = 1; }
  Quiet own_a95{ x };
  u64 b95 = 0; if (ask(x)) { tell(95); b95 = 1; }
  Quiet own_a96{ x };
  u64 b96 = 0; if (ask(x)) { tell(96); b96 = 1; }
  Quiet own_a97{ x };
  u64 b97 = 0; if (ask(x)) { tell(97); b97 = 1; }
  Quiet own_a98{ x };
  u64 b98 = 0; if (ask(x)) { tell(98); b98 = 1; }
  Quiet own_a99{ x };
  u64 b99 = 0; if (ask(x)) { tell(99); b99 = 1; }
  Quiet own_a100{ x };
  u64 b100 = 0; if (ask(x)) { tell(100); b100 = 1; }
  Quiet own_a101{ x };
  u64 b101 = 0; if (ask(x)) { tell(101); b101 = 1; }
  Quiet own_a102{ x };
  u64 b102 = 0; if (ask(x)) { tell(102); b102 = 1; }
  Quiet own_a103{ x };
  u64 b103 = 0; if (ask(x)) { tell(103); b103 = 1; }
  Quiet own_a104{ x };
  u64 b104 = 0; if (ask(x)) { tell(104); b104 = 1; }
  Quiet own_a105{ x };
  u64 b105 = 0; if (ask(x)) { tell(105); b105 = 1; }
  Quiet own_a106{ x };
  u64 b106 = 0; if (ask(x)) { tell(106); b106 = 1; }
  Quiet own_a107{ x };
  u64 b107 = 0; if (ask(x)) { tell(107); b107 = 1; }
  Quiet own_a108{ x };
  u64 b108 = 0; if (ask(x)) { tell(108); b108 = 1; }
  Quiet own_a109{ x };
  u64 b109 = 0; if (ask(x)) { tell(109); b109 = 1; }
  Quiet own_a110{ x };
  u64 b110 = 0; if (ask(x)) { tell(110); b110 = 1; }
  Quiet own_a111{ x };
  u64 b111 = 0; if (ask(x)) { tell(111); b111 = 1; }
  Quiet own_a112{ x };
  u64 b112 = 0; if (ask(x)) { tell(112); b112 = 1; }
  Quiet own_a113{ x };
  u64 b113 = 0; if (ask(x)) { tell(113); b113 = 1; }
  Quiet own_a114{ x };
  u64 b114 = 0; if (ask(x)) { tell(114); b114 = 1; }
  Quiet own_a115{ x };
  u64 b115 = 0; if (ask(x)) { tell(115); b115 = 1; }
  Quiet own_a116{ x };
  u64 b116 = 0; if (ask(x)) { tell(116); b116 = 1; }
  Quiet own_a117{ x };
  u64 b117 = 0; if (ask(x)) { tell(117); b117 = 1; }
  Quiet own_a118{ x };
  u64 b118 = 0; if (ask(x)) { tell(118); b118 = 1; }
  Quiet own_a119{ x };
  u64 b119 = 0; if (ask(x)) { tell(119); b119 = 1; }
  Quiet own_a120{ x };
  u64 b120 = 0; if (ask(x)) { tell(120); b120 = 1; }
  Quiet own_a121{ x };
  u64 b121 = 0; if (ask(x)) { tell(121); b121 = 1; }
  Quiet own_a122{ x };
  u64 b122 = 0; if (ask(x)) { tell(122); b122 = 1; }
  Quiet own_a123{ x };
  u64 b123 = 0; if (ask(x)) { tell(123); b123 = 1; }
  Quiet own_a124{ x };
  u64 b124 = 0; if (ask(x)) { tell(124); b124 = 1; }
  Quiet own_a125{ x };
  u64 b125 = 0; if (ask(x)) { tell(125); b125 = 1; }
  Quiet own_a126{ x };
  u64 b126 = 0; if (ask(x)) { tell(126); b126 = 1; }
  Quiet own_a127{ x };
  u64 b127 = 0; if (ask(x)) { tell(127); b127 = 1; }
  Quiet own_a128{ x };
  u64 b128 = 0; if (ask(x)) { tell(128); b128 = 1; }
  Quiet own_a129{ x };
  u64 b129 = 0; if (ask(x)) { tell(129); b129 = 1; }
  Quiet own_a130{ x };
  u64 b130 = 0; if (ask(x)) { tell(130); b130 = 1; }
  Quiet own_a131{ x };
  u64 b131 = 0; if (ask(x)) { tell(131); b131 = 1; }
  Quiet own_a132{ x };
  u64 b132 = 0; if (ask(x)) { tell(132); b132 = 1; }
  Quiet own_a133{ x };
  u64 b133 = 0; if (ask(x)) { tell(133); b133 = 1; }
  Quiet own_a134{ x };
  u64 b134 = 0; if (ask(x)) { tell(134); b134 = 1; }
  Quiet own_a135{ x };
  u64 b135 = 0; if (ask(x)) { tell(135); b135 = 1; }
  Quiet own_a136{ x };
  u64 b136 = 0; if (ask(x)) { tell(136); b136 = 1; }
  Quiet own_a137{ x };
  u64 b137 = 0; if (ask(x)) { tell(137); b137 = 1; }
  Quiet own_a138{ x };
  u64 b138 = 0; if (ask(x)) { tell(138); b138 = 1; }
  Quiet own_a139{ x };
  u64 b139 = 0; if (ask(x)) { tell(139); b139 = 1; }
  Quiet own_a140{ x };
  u64 b140 = 0; if (ask(x)) { tell(140); b140 = 1; }
  Quiet own_a141{ x };
  u64 b141 = 0; if (ask(x)) { tell(141); b141 = 1; }
  Quiet own_a142{ x };
  u64 b142 = 0; if (ask(x)) { tell(142); b142 = 1; }
  Quiet own_a143{ x };
  u64 b143 = 0; if (ask(x)) { tell(143); b143 = 1; }
  Quiet own_a144{ x };
  u64 b144 = 0; if (ask(x)) { tell(144); b144 = 1; }
  Quiet own_a145{ x };
  u64 b145 = 0; if (ask(x)) { tell(145); b145 = 1; }
  Quiet own_a146{ x };
  u64 b146 = 0; if (ask(x)) { tell(146); b146 = 1; }
  Quiet own_a147{ x };
  u64 b147 = 0; if (ask(x)) { tell(147); b147 = 1; }
  Quiet own_a148{ x };
  u64 b148 = 0; if (ask(x)) { tell(148); b148 = 1; }
  Quiet own_a149{ x };
  u64 b149 = 0; if (ask(x)) { tell(149); b149 = 1; }
  Quiet own_a150{ x };
  u64 b150 = 0; if (ask(x)) { tell(150); b150 = 1; }
  Quiet own_a151{ x };
  u64 b151 = 0; if (ask(x)) { tell(151); b151 = 1; }
  Quiet own_a152{ x };
  u64 b152 = 0; if (ask(x)) { tell(152); b152 = 1; }
  Quiet own_a153{ x };
  u64 b153 = 0; if (ask(x)) { tell(153); b153 = 1; }
  Quiet own_a154{ x };
  u64 b154 = 0; if (ask(x)) { tell(154); b154 = 1; }
  Quiet own_a155{ x };
  u64 b155 = 0; if (ask(x)) { tell(155); b155 = 1; }
  Quiet own_a156{ x };
  u64 b156 = 0; if (ask(x)) { tell(156); b156 = 1; }
  Quiet own_a157{ x };
  u64 b157 = 0; if (ask(x)) { tell(157); b157 = 1; }
  Quiet own_a158{ x };
  u64 b158 = 0; if (ask(x)) { tell(158); b158 = 1; }
  Quiet own_a159{ x };
  u64 b159 = 0; if (ask(x)) { tell(159); b159 = 1; }
  Quiet own_a160{ x };
  u64 b160 = 0; if (ask(x)) { tell(160); b160 = 1; }
  Quiet own_a161{ x };
  u64 b161 = 0; if (ask(x)) { tell(161); b161 = 1; }
  Quiet own_a162{ x };
  u64 b162 = 0; if (ask(x)) { tell(162); b162 = 1; }
  Quiet own_a163{ x };
  u64 b163 = 0; if (ask(x)) { tell(163); b163 = 1; }
  Quiet own_a164{ x };
  u64 b164 = 0; if (ask(x)) { tell(164); b164 = 1; }
  Quiet own_a165{ x };
  u64 b165 = 0; if (ask(x)) { tell(165); b165 = 1; }
  Quiet own_a166{ x };
  u64 b166 = 0; if (ask(x)) { tell(166); b166 = 1; }
  Quiet own_a167{ x };
  u64 b167 = 0; if (ask(x)) { tell(167); b167 = 1; }
  Quiet own_a168{ x };
  u64 b168 = 0; if (ask(x)) { tell(168); b168 = 1; }
  Quiet own_a169{ x };
  u64 b169 = 0; if (ask(x)) { tell(169); b169 = 1; }
  Quiet own_a170{ x };
  u64 b170 = 0; if (ask(x)) { tell(170); b170 = 1; }
  Quiet own_a171{ x };
  u64 b171 = 0; if (ask(x)) { tell(171); b171 = 1; }
  Quiet own_a172{ x };
  u64 b172 = 0; if (ask(x)) { tell(172); b172 = 1; }
  Quiet own_a173{ x };
  u64 b173 = 0; if (ask(x)) { tell(173); b173 = 1; }
  Quiet own_a174{ x };
  u64 b174 = 0; if (ask(x)) { tell(174); b174 = 1; }
  Quiet own_a175{ x };
  u64 b175 = 0; if (ask(x)) { tell(175); b175 = 1; }
  Quiet own_a176{ x };
  u64 b176 = 0; if (ask(x)) { tell(176); b176 = 1; }
  Quiet own_a177{ x };
  u64 b177 = 0; if (ask(x)) { tell(177); b177 = 1; }
  Quiet own_a178{ x };
  u64 b178 = 0; if (ask(x)) { tell(178); b178 = 1; }
  Quiet own_a179{ x };
  u64 b179 = 0; if (ask(x)) { tell(179); b179 = 1; }
  Quiet own_a180{ x };
  u64 b180 = 0; if (ask(x)) { tell(180); b180 = 1; }
  Quiet own_a181{ x };
  u64 b181 = 0; if (ask(x)) { tell(181); b181 = 1; }
  Quiet own_a182{ x };
  u64 b182 = 0; if (ask(x)) { tell(182); b182 = 1; }
  Quiet own_a183{ x };
  u64 b183 = 0; if (ask(x)) { tell(183); b183 = 1; }
  Quiet own_a184{ x };
  u64 b184 = 0; if (ask(x)) { tell(184); b184 = 1; }
  Quiet own_a185{ x };
  u64 b185 = 0; if (ask(x)) { tell(185); b185 = 1; }
  Quiet own_a186{ x };
  u64 b186 = 0; if (ask(x)) { tell(186); b186 = 1; }
  Quiet own_a187{ x };
  u64 b187 = 0; if (ask(x)) { tell(187); b187 = 1; }
  Quiet own_a188{ x };
  u64 b188 = 0; if (ask(x)) { tell(188); b188 = 1; }
  Quiet own_a189{ x };
  u64 b189 = 0; if (ask(x)) { tell(189); b189 = 1; }
  Quiet own_a190{ x };
  u64 b190 = 0; if (ask(x)) { tell(190); b190 = 1; }
  Quiet own_a191{ x };
  u64 b191 = 0; if (ask(x)) { tell(191); b191 = 1; }
  Quiet own_a192{ x };
  u64 b192 = 0; if (ask(x)) { tell(192); b192 = 1; }
  Quiet own_a193{ x };
  u64 b193 = 0; if (ask(x)) { tell(193); b193 = 1; }
  Quiet own_a194{ x };
  u64 b194 = 0; if (ask(x)) { tell(194); b194 = 1; }
  Quiet own_a195{ x };
  u64 b195 = 0; if (ask(x)) { tell(195); b195 = 1; }
  Quiet own_a196{ x };
  u64 b196 = 0; if (ask(x)) { tell(196); b196 = 1; }
  Quiet own_a197{ x };
  u64 b197 = 0; if (ask(x)) { tell(197); b197 = 1; }
  Quiet own_a198{ x };
  u64 b198 = 0; if (ask(x)) { tell(198); b198 = 1; }
  Quiet own_a199{ x };
  u64 b199 = 0; if (ask(x)) { tell(199); b199 = 1; }
  Quiet own_a200{ x };
  u64 b200 = 0; if (ask(x)) { tell(200); b200 = 1; }
  Quiet own_a201{ x };
  u64 b201 = 0; if (ask(x)) { tell(201); b201 = 1; }
  Quiet own_a202{ x };
  u64 b202 = 0; if (ask(x)) { tell(202); b202 = 1; }
  Quiet own_a203{ x };
  u64 b203 = 0; if (ask(x)) { tell(203); b203 = 1; }
  Quiet own_a204{ x };
  u64 b204 = 0; if (ask(x)) { tell(204); b204 = 1; }
  Quiet own_a205{ x };
  u64 b205 = 0; if (ask(x)) { tell(205); b205 = 1; }
  Quiet own_a206{ x };
  u64 b206 = 0; if (ask(x)) { tell(206); b206 = 1; }
  Quiet own_a207{ x };
  u64 b207 = 0; if (ask(x)) { tell(207); b207 = 1; }
  Quiet own_a208{ x };
  u64 b208 = 0; if (ask(x)) { tell(208); b208 = 1; }
  Quiet own_a209{ x };
  u64 b209 = 0; if (ask(x)) { tell(209); b209 = 1; }
  Quiet own_a210{ x };
  u64 b210 = 0; if (ask(x)) { tell(210); b210 = 1; }
  Quiet own_a211{ x };
  u64 b211 = 0; if (ask(x)) { tell(211); b211 = 1; }
  Quiet own_a212{ x };
  u64 b212 = 0; if (ask(x)) { tell(212); b212 = 1; }
  Quiet own_a213{ x };
  u64 b213 = 0; if (ask(x)) { tell(213); b213 = 1; }
  Quiet own_a214{ x };
  u64 b214 = 0; if (ask(x)) { tell(214); b214 = 1; }
  Quiet own_a215{ x };
  u64 b215 = 0; if (ask(x)) { tell(215); b215 = 1; }
  Quiet own_a216{ x };
  u64 b216 = 0; if (ask(x)) { tell(216); b216 = 1; }
  Quiet own_a217{ x };
  u64 b217 = 0; if (ask(x)) { tell(217); b217 = 1; }
  Quiet own_a218{ x };
  u64 b218 = 0; if (ask(x)) { tell(218); b218 = 1; }
  Quiet own_a219{ x };
  u64 b219 = 0; if (ask(x)) { tell(219); b219 = 1; }
  Quiet own_a220{ x };
  u64 b220 = 0; if (ask(x)) { tell(220); b220 = 1; }
  Quiet own_a221{ x };
  u64 b221 = 0; if (ask(x)) { tell(221); b221 = 1; }
  Quiet own_a222{ x };
  u64 b222 = 0; if (ask(x)) { tell(222); b222 = 1; }
  Quiet own_a223{ x };
  u64 b223 = 0; if (ask(x)) { tell(223); b223 = 1; }
  Quiet own_a224{ x };
  u64 b224 = 0; if (ask(x)) { tell(224); b224 = 1; }
  Quiet own_a225{ x };
  u64 b225 = 0; if (ask(x)) { tell(225); b225 = 1; }
  Quiet own_a226{ x };
  u64 b226 = 0; if (ask(x)) { tell(226); b226 = 1; }
  Quiet own_a227{ x };
  u64 b227 = 0; if (ask(x)) { tell(227); b227 = 1; }
  Quiet own_a228{ x };
  u64 b228 = 0; if (ask(x)) { tell(228); b228 = 1; }
  Quiet own_a229{ x };
  u64 b229 = 0; if (ask(x)) { tell(229); b229 = 1; }
  Quiet own_a230{ x };
  u64 b230 = 0; if (ask(x)) { tell(230); b230 = 1; }
  Quiet own_a231{ x };
  u64 b231 = 0; if (ask(x)) { tell(231); b231 = 1; }
  Quiet own_a232{ x };
  u64 b232 = 0; if (ask(x)) { tell(232); b232 = 1; }
  Quiet own_a233{ x };
  u64 b233 = 0; if (ask(x)) { tell(233); b233 = 1; }
  Quiet own_a234{ x };
  u64 b234 = 0; if (ask(x)) { tell(234); b234 = 1; }
  Quiet own_a235{ x };
  u64 b235 = 0; if (ask(x)) { tell(235); b235 = 1; }
  Quiet own_a236{ x };
  u64 b236 = 0; if (ask(x)) { tell(236); b236 = 1; }
  Quiet own_a237{ x };
  u64 b237 = 0; if (ask(x)) { tell(237); b237 = 1; }
  Quiet own_a238{ x };
  u64 b238 = 0; if (ask(x)) { tell(238); b238 = 1; }
  Quiet own_a239{ x };
  u64 b239 = 0; if (ask(x)) { tell(239); b239 = 1; }
  Quiet own_a240{ x };
  u64 b240 = 0; if (ask(x)) { tell(240); b240 = 1; }
  Quiet own_a241{ x };
  u64 b241 = 0; if (ask(x)) { tell(241); b241 = 1; }
  Quiet own_a242{ x };
  u64 b242 = 0; if (ask(x)) { tell(242); b242 = 1; }
  Quiet own_a243{ x };
  u64 b243 = 0; if (ask(x)) { tell(243); b243 = 1; }
  Quiet own_a244{ x };
  u64 b244 = 0; if (ask(x)) { tell(244); b244 = 1; }
  Quiet own_a245{ x };
  u64 b245 = 0; if (ask(x)) { tell(245); b245 = 1; }
  Quiet own_a246{ x };
  u64 b246 = 0; if (ask(x)) { tell(246); b246 = 1; }
  Quiet own_a247{ x };
  u64 b247 = 0; if (ask(x)) { tell(247); b247 = 1; }
  Quiet own_a248{ x };
  u64 b248 = 0; if (ask(x)) { tell(248); b248 = 1; }
  Quiet own_a249{ x };
  u64 b249 = 0; if (ask(x)) { tell(249); b249 = 1; }
  Quiet own_a250{ x };
  u64 b250 = 0; if (ask(x)) { tell(250); b250 = 1; }
  Quiet own_a251{ x };
  u64 b251 = 0; if (ask(x)) { tell(251); b251 = 1; }
  Quiet own_a252{ x };
  u64 b252 = 0; if (ask(x)) { tell(252); b252 = 1; }
  Quiet own_a253{ x };
  u64 b253 = 0; if (ask(x)) { tell(253); b253 = 1; }
  Quiet own_a254{ x };
  u64 b254 = 0; if (ask(x)) { tell(254); b254 = 1; }
  Quiet own_a255{ x };
  u64 b255 = 0; if (ask(x)) { tell(255); b255 = 1; }
  Quiet own_a256{ x };
  u64 b256 = 0; if (ask(x)) { tell(256); b256 = 1; }
  Quiet own_a257{ x };
  u64 b257 = 0; if (ask(x)) { tell(257); b257 = 1; }
  Quiet own_a258{ x };
  u64 b258 = 0; if (ask(x)) { tell(258); b258 = 1; }
  Quiet own_a259{ x };
  u64 b259 = 0; if (ask(x)) { tell(259); b259 = 1; }
  Quiet own_a260{ x };
  u64 b260 = 0; if (ask(x)) { tell(260); b260 = 1; }
  Quiet own_a261{ x };
  u64 b261 = 0; if (ask(x)) { tell(261); b261 = 1; }
  Quiet own_a262{ x };
  u64 b262 = 0; if (ask(x)) { tell(262); b262 = 1; }
  Quiet own_a263{ x };
  u64 b263 = 0; if (ask(x)) { tell(263); b263 = 1; }
  Quiet own_a264{ x };
  u64 b264 = 0; if (ask(x)) { tell(264); b264 = 1; }
  Quiet own_a265{ x };
  u64 b265 = 0; if (ask(x)) { tell(265); b265 = 1; }
  Quiet own_a266{ x };
  u64 b266 = 0; if (ask(x)) { tell(266); b266 = 1; }
  Quiet own_a267{ x };
  u64 b267 = 0; if (ask(x)) { tell(267); b267 = 1; }
  Quiet own_a268{ x };
  u64 b268 = 0; if (ask(x)) { tell(268); b268 = 1; }
  Quiet own_a269{ x };
  u64 b269 = 0; if (ask(x)) { tell(269); b269 = 1; }
  Quiet own_a270{ x };
  u64 b270 = 0; if (ask(x)) { tell(270); b270 = 1; }
  Quiet own_a271{ x };
  u64 b271 = 0; if (ask(x)) { tell(271); b271 = 1; }
  Quiet own_a272{ x };
  u64 b272 = 0; if (ask(x)) { tell(272); b272 = 1; }
  Quiet own_a273{ x };
  u64 b273 = 0; if (ask(x)) { tell(273); b273 = 1; }
  Quiet own_a274{ x };
  u64 b274 = 0; if (ask(x)) { tell(274); b274 = 1; }
  Quiet own_a275{ x };
  u64 b275 = 0; if (ask(x)) { tell(275); b275 = 1; }
  Quiet own_a276{ x };
  u64 b276 = 0; if (ask(x)) { tell(276); b276 = 1; }
  Quiet own_a277{ x };
  u64 b277 = 0; if (ask(x)) { tell(277); b277 = 1; }
  Quiet own_a278{ x };
  u64 b278 = 0; if (ask(x)) { tell(278); b278 = 1; }
  Quiet own_a279{ x };
  u64 b279 = 0; if (ask(x)) { tell(279); b279 = 1; }
  Quiet own_a280{ x };
  u64 b280 = 0; if (ask(x)) { tell(280); b280 = 1; }
  Quiet own_a281{ x };
  u64 b281 = 0; if (ask(x)) { tell(281); b281 = 1; }
  Quiet own_a282{ x };
  u64 b282 = 0; if (ask(x)) { tell(282); b282 = 1; }
  Quiet own_a283{ x };
  u64 b283 = 0; if (ask(x)) { tell(283); b283 = 1; }
  Quiet own_a284{ x };
  u64 b284 = 0; if (ask(x)) { tell(284); b284 = 1; }
  Quiet own_a285{ x };
  u64 b285 = 0; if (ask(x)) { tell(285); b285 = 1; }
  Quiet own_a286{ x };
  u64 b286 = 0; if (ask(x)) { tell(286); b286 = 1; }
  Quiet own_a287{ x };
  u64 b287 = 0; if (ask(x)) { tell(287); b287 = 1; }
  Quiet own_a288{ x };
  u64 b288 = 0; if (ask(x)) { tell(288); b288 = 1; }
  Quiet own_a289{ x };
  u64 b289 = 0; if (ask(x)) { tell(289); b289 = 1; }
  Quiet own_a290{ x };
  u64 b290 = 0; if (ask(x)) { tell(290); b290 = 1; }
  Quiet own_a291{ x };
  u64 b291 = 0; if (ask(x)) { tell(291); b291 = 1; }
  Quiet own_a292{ x };
  u64 b292 = 0; if (ask(x)) { tell(292); b292 = 1; }
  Quiet own_a293{ x };
  u64 b293 = 0; if (ask(x)) { tell(293); b293 = 1; }
  Quiet own_a294{ x };
  u64 b294 = 0; if (ask(x)) { tell(294); b294 = 1; }
  Quiet own_a295{ x };
  u64 b295 = 0; if (ask(x)) { tell(295); b295 = 1; }
  Quiet own_a296{ x };
  u64 b296 = 0; if (ask(x)) { tell(296); b296 = 1; }
  Quiet own_a297{ x };
  u64 b297 = 0; if (ask(x)) { tell(297); b297 = 1; }
  Quiet own_a298{ x };
  u64 b298 = 0; if (ask(x)) { tell(298); b298 = 1; }
  Quiet own_a299{ x };
  u64 b299 = 0; if (ask(x)) { tell(299); b299 = 1; }
  Quiet own_a300{ x };
  u64 b300 = 0; if (ask(x)) { tell(300); b300 = 1; }
  Quiet own_a301{ x };
  u64 b301 = 0; if (ask(x)) { tell(301); b301 = 1; }
  Quiet own_a302{ x };
  u64 b302 = 0; if (ask(x)) { tell(302); b302 = 1; }
  Quiet own_a303{ x };
  u64 b303 = 0; if (ask(x)) { tell(303); b303 = 1; }
  Quiet own_a304{ x };
  u64 b304 = 0; if (ask(x)) { tell(304); b304 = 1; }
  Quiet own_a305{ x };
  u64 b305 = 0; if (ask(x)) { tell(305); b305 = 1; }
  Quiet own_a306{ x };
  u64 b306 = 0; if (ask(x)) { tell(306); b306 = 1; }
  Quiet own_a307{ x };
  u64 b307 = 0; if (ask(x)) { tell(307); b307 = 1; }
  Quiet own_a308{ x };
  u64 b308 = 0; if (ask(x)) { tell(308); b308 = 1; }
  Quiet own_a309{ x };
  u64 b309 = 0; if (ask(x)) { tell(309); b309 = 1; }
  Quiet own_a310{ x };
  u64 b310 = 0; if (ask(x)) { tell(310); b310 = 1; }
  Quiet own_a311{ x };
  u64 b311 = 0; if (ask(x)) { tell(311); b311 = 1; }
  Quiet own_a312{ x };
  u64 b312 = 0; if (ask(x)) { tell(312); b312 = 1; }
  Quiet own_a313{ x };
  u64 b313 = 0; if (ask(x)) { tell(313); b313 = 1; }
  Quiet own_a314{ x };
  u64 b314 = 0; if (ask(x)) { tell(314); b314 = 1; }
  Quiet own_a315{ x };
  u64 b315 = 0; if (ask(x)) { tell(315); b315 = 1; }
  Quiet own_a316{ x };
  u64 b316 = 0; if (ask(x)) { tell(316); b316 = 1; }
  Quiet own_a317{ x };
  u64 b317 = 0; if (ask(x)) { tell(317); b317 = 1; }
  Quiet own_a318{ x };
  u64 b318 = 0; if (ask(x)) { tell(318); b318 = 1; }
  Quiet own_a319{ x };
  u64 b319 = 0; if (ask(x)) { tell(319); b319 = 1; }
  Quiet own_a320{ x };
  u64 b320 = 0; if (ask(x)) { tell(320); b320 = 1; }
  Quiet own_a321{ x };
  u64 b321 = 0; if (ask(x)) { tell(321); b321 = 1; }
  Quiet own_a322{ x };
  u64 b322 = 0; if (ask(x)) { tell(322); b322 = 1; }
  Quiet own_a323{ x };
  u64 b323 = 0; if (ask(x)) { tell(323); b323 = 1; }
  Quiet own_a324{ x };
  u64 b324 = 0; if (ask(x)) { tell(324); b324 = 1; }
  Quiet own_a325{ x };
  u64 b325 = 0; if (ask(x)) { tell(325); b325 = 1; }
  Quiet own_a326{ x };
  u64 b326 = 0; if (ask(x)) { tell(326); b326 = 1; }
  Quiet own_a327{ x };
  u64 b327 = 0; if (ask(x)) { tell(327); b327 = 1; }
  Quiet own_a328{ x };
  u64 b328 = 0; if (ask(x)) { tell(328); b328 = 1; }
  Quiet own_a329{ x };
  u64 b329 = 0; if (ask(x)) { tell(329); b329 = 1; }
  Quiet own_a330{ x };
  u64 b330 = 0; if (ask(x)) { tell(330); b330 = 1; }
  Quiet own_a331{ x };
  u64 b331 = 0; if (ask(x)) { tell(331); b331 = 1; }
  Quiet own_a332{ x };
  u64 b332 = 0; if (ask(x)) { tell(332); b332 = 1; }
  Quiet own_a333{ x };
  u64 b333 = 0; if (ask(x)) { tell(333); b333 = 1; }
  Quiet own_a334{ x };
  u64 b334 = 0; if (ask(x)) { tell(334); b334 = 1; }
  Quiet own_a335{ x };
  u64 b335 = 0; if (ask(x)) { tell(335); b335 = 1; }
  Quiet own_a336{ x };
  u64 b336 = 0; if (ask(x)) { tell(336); b336 = 1; }
  Quiet own_a337{ x };
  u64 b337 = 0; if (ask(x)) { tell(337); b337 = 1; }
  Quiet own_a338{ x };
  u64 b338 = 0; if (ask(x)) { tell(338); b338 = 1; }
  Quiet own_a339{ x };
  u64 b339 = 0; if (ask(x)) { tell(339); b339 = 1; }
  Quiet own_a340{ x };
  u64 b340 = 0; if (ask(x)) { tell(340); b340 = 1; }
  Quiet own_a341{ x };
  u64 b341 = 0; if (ask(x)) { tell(341); b341 = 1; }
  Quiet own_a342{ x };
  u64 b342 = 0; if (ask(x)) { tell(342); b342 = 1; }
  Quiet own_a343{ x };
  u64 b343 = 0; if (ask(x)) { tell(343); b343 = 1; }
  Quiet own_a344{ x };
  u64 b344 = 0; if (ask(x)) { tell(344); b344 = 1; }
  Quiet own_a345{ x };
  u64 b345 = 0; if (ask(x)) { tell(345); b345 = 1; }
  Quiet own_a346{ x };
  u64 b346 = 0; if (ask(x)) { tell(346); b346 = 1; }
  Quiet own_a347{ x };
  u64 b347 = 0; if (ask(x)) { tell(347); b347 = 1; }
  Quiet own_a348{ x };
  u64 b348 = 0; if (ask(x)) { tell(348); b348 = 1; }
  Quiet own_a349{ x };
  u64 b349 = 0; if (ask(x)) { tell(349); b349 = 1; }
  Quiet own_a350{ x };
  u64 b350 = 0; if (ask(x)) { tell(350); b350 = 1; }
  Quiet own_a351{ x };
  u64 b351 = 0; if (ask(x)) { tell(351); b351 = 1; }
  Quiet own_a352{ x };
  u64 b352 = 0; if (ask(x)) { tell(352); b352 = 1; }
  Quiet own_a353{ x };
  u64 b353 = 0; if (ask(x)) { tell(353); b353 = 1; }
  Quiet own_a354{ x };
  u64 b354 = 0; if (ask(x)) { tell(354); b354 = 1; }
  Quiet own_a355{ x };
  u64 b355 = 0; if (ask(x)) { tell(355); b355 = 1; }
  Quiet own_a356{ x };
  u64 b356 = 0; if (ask(x)) { tell(356); b356 = 1; }
  Quiet own_a357{ x };
  u64 b357 = 0; if (ask(x)) { tell(357); b357 = 1; }
  Quiet own_a358{ x };
  u64 b358 = 0; if (ask(x)) { tell(358); b358 = 1; }
  Quiet own_a359{ x };
  u64 b359 = 0; if (ask(x)) { tell(359); b359 = 1; }
  Quiet own_a360{ x };
  u64 b360 = 0; if (ask(x)) { tell(360); b360 = 1; }
  Quiet own_a361{ x };
  u64 b361 = 0; if (ask(x)) { tell(361); b361 = 1; }
  Quiet own_a362{ x };
  u64 b362 = 0; if (ask(x)) { tell(362); b362 = 1; }
  Quiet own_a363{ x };
  u64 b363 = 0; if (ask(x)) { tell(363); b363 = 1; }
  Quiet own_a364{ x };
  u64 b364 = 0; if (ask(x)) { tell(364); b364 = 1; }
  Quiet own_a365{ x };
  u64 b365 = 0; if (ask(x)) { tell(365); b365 = 1; }
  Quiet own_a366{ x };
  u64 b366 = 0; if (ask(x)) { tell(366); b366 = 1; }
  Quiet own_a367{ x };
  u64 b367 = 0; if (ask(x)) { tell(367); b367 = 1; }
  Quiet own_a368{ x };
  u64 b368 = 0; if (ask(x)) { tell(368); b368 = 1; }
  Quiet own_a369{ x };
  u64 b369 = 0; if (ask(x)) { tell(369); b369 = 1; }
  Quiet own_a370{ x };
  u64 b370 = 0; if (ask(x)) { tell(370); b370 = 1; }
  Quiet own_a371{ x };
  u64 b371 = 0; if (ask(x)) { tell(371); b371 = 1; }
  Quiet own_a372{ x };
  u64 b372 = 0; if (ask(x)) { tell(372); b372 = 1; }
  Quiet own_a373{ x };
  u64 b373 = 0; if (ask(x)) { tell(373); b373 = 1; }
  Quiet own_a374{ x };
  u64 b374 = 0; if (ask(x)) { tell(374); b374 = 1; }
  Quiet own_a375{ x };
  u64 b375 = 0; if (ask(x)) { tell(375); b375 = 1; }
  Quiet own_a376{ x };
  u64 b376 = 0; if (ask(x)) { tell(376); b376 = 1; }
  Quiet own_a377{ x };
  u64 b377 = 0; if (ask(x)) { tell(377); b377 = 1; }
  Quiet own_a378{ x };
  u64 b378 = 0; if (ask(x)) { tell(378); b378 = 1; }
  Quiet own_a379{ x };
  u64 b379 = 0; if (ask(x)) { tell(379); b379 = 1; }
  Quiet own_a380{ x };
  u64 b380 = 0; if (ask(x)) { tell(380); b380 = 1; }
  Quiet own_a381{ x };
  u64 b381 = 0; if (ask(x)) { tell(381); b381 = 1; }
  Quiet own_a382{ x };
  u64 b382 = 0; if (ask(x)) { tell(382); b382 = 1; }
  Quiet own_a383{ x };
  u64 b383 = 0; if (ask(x)) { tell(383); b383 = 1; }
  Quiet own_a384{ x };
  u64 b384 = 0; if (ask(x)) { tell(384); b384 = 1; }
  Quiet own_a385{ x };
  u64 b385 = 0; if (ask(x)) { tell(385); b385 = 1; }
  Quiet own_a386{ x };
  u64 b386 = 0; if (ask(x)) { tell(386); b386 = 1; }
  Quiet own_a387{ x };
  u64 b387 = 0; if (ask(x)) { tell(387); b387 = 1; }
  Quiet own_a388{ x };
  u64 b388 = 0; if (ask(x)) { tell(388); b388 = 1; }
  Quiet own_a389{ x };
  u64 b389 = 0; if (ask(x)) { tell(389); b389 = 1; }
  Quiet own_a390{ x };
  u64 b390 = 0; if (ask(x)) { tell(390); b390 = 1; }
  Quiet own_a391{ x };
  u64 b391 = 0; if (ask(x)) { tell(391); b391 = 1; }
  Quiet own_a392{ x };
  u64 b392 = 0; if (ask(x)) { tell(392); b392 = 1; }
  Quiet own_a393{ x };
  u64 b393 = 0; if (ask(x)) { tell(393); b393 = 1; }
  Quiet own_a394{ x };
  u64 b394 = 0; if (ask(x)) { tell(394); b394 = 1; }
  Quiet own_a395{ x };
  u64 b395 = 0; if (ask(x)) { tell(395); b395 = 1; }
  Quiet own_a396{ x };
  u64 b396 = 0; if (ask(x)) { tell(396); b396 = 1; }
  Quiet own_a397{ x };
  u64 b397 = 0; if (ask(x)) { tell(397); b397 = 1; }
  Quiet own_a398{ x };
  u64 b398 = 0; if (ask(x)) { tell(398); b398 = 1; }
  Quiet own_a399{ x };
  u64 b399 = 0; if (ask(x)) { tell(399); b399 = 1; }
  Quiet own_a400{ x };
  u64 b400 = 0; if (ask(x)) { tell(400); b400 = 1; }
  Quiet own_a401{ x };
  u64 b401 = 0; if (ask(x)) { tell(401); b401 = 1; }
  Quiet own_a402{ x };
  u64 b402 = 0; if (ask(x)) { tell(402); b402 = 1; }
  Quiet own_a403{ x };
  u64 b403 = 0; if (ask(x)) { tell(403); b403 = 1; }
  Quiet own_a404{ x };
  u64 b404 = 0; if (ask(x)) { tell(404); b404 = 1; }
  Quiet own_a405{ x };
  u64 b405 = 0; if (ask(x)) { tell(405); b405 = 1; }
  Quiet own_a406{ x };
  u64 b406 = 0; if (ask(x)) { tell(406); b406 = 1; }
  Quiet own_a407{ x };
  u64 b407 = 0; if (ask(x)) { tell(407); b407 = 1; }
  Quiet own_a408{ x };
  u64 b408 = 0; if (ask(x)) { tell(408); b408 = 1; }
  Quiet own_a409{ x };
  u64 b409 = 0; if (ask(x)) { tell(409); b409 = 1; }
  Quiet own_a410{ x };
  u64 b410 = 0; if (ask(x)) { tell(410); b410 = 1; }
  Quiet own_a411{ x };
  u64 b411 = 0; if (ask(x)) { tell(411); b411 = 1; }
  Quiet own_a412{ x };
  u64 b412 = 0; if (ask(x)) { tell(412); b412 = 1; }
  Quiet own_a413{ x };
  u64 b413 = 0; if (ask(x)) { tell(413); b413 = 1; }
  Quiet own_a414{ x };
  u64 b414 = 0; if (ask(x)) { tell(414); b414 = 1; }
  Quiet own_a415{ x };
  u64 b415 = 0; if (ask(x)) { tell(415); b415 = 1; }
  Quiet own_a416{ x };
  u64 b416 = 0; if (ask(x)) { tell(416); b416 = 1; }
  Quiet own_a417{ x };
  u64 b417 = 0; if (ask(x)) { tell(417); b417 = 1; }
  Quiet own_a418{ x };
  u64 b418 = 0; if (ask(x)) { tell(418); b418 = 1; }
  Quiet own_a419{ x };
  u64 b419 = 0; if (ask(x)) { tell(419); b419 = 1; }
  Quiet own_a420{ x };
  u64 b420 = 0; if (ask(x)) { tell(420); b420 = 1; }
  Quiet own_a421{ x };
  u64 b421 = 0; if (ask(x)) { tell(421); b421 = 1; }
  Quiet own_a422{ x };
  u64 b422 = 0; if (ask(x)) { tell(422); b422 = 1; }
  Quiet own_a423{ x };
  u64 b423 = 0; if (ask(x)) { tell(423); b423 = 1; }
  Quiet own_a424{ x };
  u64 b424 = 0; if (ask(x)) { tell(424); b424 = 1; }
  Quiet own_a425{ x };
  u64 b425 = 0; if (ask(x)) { tell(425); b425 = 1; }
  Quiet own_a426{ x };
  u64 b426 = 0; if (ask(x)) { tell(426); b426 = 1; }
  Quiet own_a427{ x };
  u64 b427 = 0; if (ask(x)) { tell(427); b427 = 1; }
  Quiet own_a428{ x };
  u64 b428 = 0; if (ask(x)) { tell(428); b428 = 1; }
  Quiet own_a429{ x };
  u64 b429 = 0; if (ask(x)) { tell(429); b429 = 1; }
  Quiet own_a430{ x };
  u64 b430 = 0; if (ask(x)) { tell(430); b430 = 1; }
  Quiet own_a431{ x };
  u64 b431 = 0; if (ask(x)) { tell(431); b431 = 1; }
  Quiet own_a432{ x };
  u64 b432 = 0; if (ask(x)) { tell(432); b432 = 1; }
  Quiet own_a433{ x };
  u64 b433 = 0; if (ask(x)) { tell(433); b433 = 1; }
  Quiet own_a434{ x };
  u64 b434 = 0; if (ask(x)) { tell(434); b434 = 1; }
  Quiet own_a435{ x };
  u64 b435 = 0; if (ask(x)) { tell(435); b435 = 1; }
  Quiet own_a436{ x };
  u64 b436 = 0; if (ask(x)) { tell(436); b436 = 1; }
  Quiet own_a437{ x };
  u64 b437 = 0; if (ask(x)) { tell(437); b437 = 1; }
  Quiet own_a438{ x };
  u64 b438 = 0; if (ask(x)) { tell(438); b438 = 1; }
  Quiet own_a439{ x };
  u64 b439 = 0; if (ask(x)) { tell(439); b439 = 1; }
  Quiet own_a440{ x };
  u64 b440 = 0; if (ask(x)) { tell(440); b440 = 1; }
  Quiet own_a441{ x };
  u64 b441 = 0; if (ask(x)) { tell(441); b441 = 1; }
  Quiet own_a442{ x };
  u64 b442 = 0; if (ask(x)) { tell(442); b442 = 1; }
  Quiet own_a443{ x };
  u64 b443 = 0; if (ask(x)) { tell(443); b443 = 1; }
  Quiet own_a444{ x };
  u64 b444 = 0; if (ask(x)) { tell(444); b444 = 1; }
  Quiet own_a445{ x };
  u64 b445 = 0; if (ask(x)) { tell(445); b445 = 1; }
  Quiet own_a446{ x };
  u64 b446 = 0; if (ask(x)) { tell(446); b446 = 1; }
  Quiet own_a447{ x };
  u64 b447 = 0; if (ask(x)) { tell(447); b447 = 1; }
  Quiet own_a448{ x };
  u64 b448 = 0; if (ask(x)) { tell(448); b448 = 1; }
  Quiet own_a449{ x };
  u64 b449 = 0; if (ask(x)) { tell(449); b449 = 1; }
  Quiet own_a450{ x };
  u64 b450 = 0; if (ask(x)) { tell(450); b450 = 1; }
  Quiet own_a451{ x };
  u64 b451 = 0; if (ask(x)) { tell(451); b451 = 1; }
  Quiet own_a452{ x };
  u64 b452 = 0; if (ask(x)) { tell(452); b452 = 1; }
  Quiet own_a453{ x };
  u64 b453 = 0; if (ask(x)) { tell(453); b453 = 1; }
  Quiet own_a454{ x };
  u64 b454 = 0; if (ask(x)) { tell(454); b454 = 1; }
  Quiet own_a455{ x };
  u64 b455 = 0; if (ask(x)) { tell(455); b455 = 1; }
  Quiet own_a456{ x };
  u64 b456 = 0; if (ask(x)) { tell(456); b456 = 1; }
  Quiet own_a457{ x };
  u64 b457 = 0; if (ask(x)) { tell(457); b457 = 1; }
  Quiet own_a458{ x };
  u64 b458 = 0; if (ask(x)) { tell(458); b458 = 1; }
  Quiet own_a459{ x };
  u64 b459 = 0; if (ask(x)) { tell(459); b459 = 1; }
  Quiet own_a460{ x };
  u64 b460 = 0; if (ask(x)) { tell(460); b460 = 1; }
  Quiet own_a461{ x };
  u64 b461 = 0; if (ask(x)) { tell(461); b461 = 1; }
  Quiet own_a462{ x };
  u64 b462 = 0; if (ask(x)) { tell(462); b462 = 1; }
  Quiet own_a463{ x };
  u64 b463 = 0; if (ask(x)) { tell(463); b463 = 1; }
  Quiet own_a464{ x };
  u64 b464 = 0; if (ask(x)) { tell(464); b464 = 1; }
  Quiet own_a465{ x };
  u64 b465 = 0; if (ask(x)) { tell(465); b465 = 1; }
  Quiet own_a466{ x };
  u64 b466 = 0; if (ask(x)) { tell(466); b466 = 1; }
  Quiet own_a467{ x };
  u64 b467 = 0; if (ask(x)) { tell(467); b467 = 1; }
  Quiet own_a468{ x };
  u64 b468 = 0; if (ask(x)) { tell(468); b468 = 1; }
  Quiet own_a469{ x };
  u64 b469 = 0; if (ask(x)) { tell(469); b469 = 1; }
  Quiet own_a470{ x };
  u64 b470 = 0; if (ask(x)) { tell(470); b470 = 1; }
  Quiet own_a471{ x };
  u64 b471 = 0; if (ask(x)) { tell(471); b471 = 1; }
  Quiet own_a472{ x };
  u64 b472 = 0; if (ask(x)) { tell(472); b472 = 1; }
  Quiet own_a473{ x };
  u64 b473 = 0; if (ask(x)) { tell(473); b473 = 1; }
  Quiet own_a474{ x };
  u64 b474 = 0; if (ask(x)) { tell(474); b474 = 1; }
  Quiet own_a475{ x };
  u64 b475 = 0; if (ask(x)) { tell(475); b475 = 1; }
  Quiet own_a476{ x };
  u64 b476 = 0; if (ask(x)) { tell(476); b476 = 1; }
  Quiet own_a477{ x };
  u64 b477 = 0; if (ask(x)) { tell(477); b477 = 1; }
  Quiet own_a478{ x };
  u64 b478 = 0; if (ask(x)) { tell(478); b478 = 1; }
  Quiet own_a479{ x };
  u64 b479 = 0; if (ask(x)) { tell(479); b479 = 1; }
  Quiet own_a480{ x };
  u64 b480 = 0; if (ask(x)) { tell(480); b480 = 1; }
  Quiet own_a481{ x };
  u64 b481 = 0; if (ask(x)) { tell(481); b481 = 1; }
  Quiet own_a482{ x };
  u64 b482 = 0; if (ask(x)) { tell(482); b482 = 1; }
  Quiet own_a483{ x };
  u64 b483 = 0; if (ask(x)) { tell(483); b483 = 1; }
  Quiet own_a484{ x };
  u64 b484 = 0; if (ask(x)) { tell(484); b484 = 1; }
  Quiet own_a485{ x };
  u64 b485 = 0; if (ask(x)) { tell(485); b485 = 1; }
  Quiet own_a486{ x };
  u64 b486 = 0; if (ask(x)) { tell(486); b486 = 1; }
  Quiet own_a487{ x };
  u64 b487 = 0; if (ask(x)) { tell(487); b487 = 1; }
  Quiet own_a488{ x };
  u64 b488 = 0; if (ask(x)) { tell(488); b488 = 1; }
  Quiet own_a489{ x };
  u64 b489 = 0; if (ask(x)) { tell(489); b489 = 1; }
  Quiet own_a490{ x };
  u64 b490 = 0; if (ask(x)) { tell(490); b490 = 1; }
  Quiet own_a491{ x };
  u64 b491 = 0; if (ask(x)) { tell(491); b491 = 1; }
  Quiet own_a492{ x };
  u64 b492 = 0; if (ask(x)) { tell(492); b492 = 1; }
  Quiet own_a493{ x };
  u64 b493 = 0; if (ask(x)) { tell(493); b493 = 1; }
  Quiet own_a494{ x };
  u64 b494 = 0; if (ask(x)) { tell(494); b494 = 1; }
  Quiet own_a495{ x };
  u64 b495 = 0; if (ask(x)) { tell(495); b495 = 1; }
  Quiet own_a496{ x };
  u64 b496 = 0; if (ask(x)) { tell(496); b496 = 1; }
  Quiet own_a497{ x };
  u64 b497 = 0; if (ask(x)) { tell(497); b497 = 1; }
  Quiet own_a498{ x };
  u64 b498 = 0; if (ask(x)) { tell(498); b498 = 1; }
  Quiet own_a499{ x };
  u64 b499 = 0; if (ask(x)) { tell(499); b499 = 1; }
  Quiet own_a500{ x };
  u64 b500 = 0; if (ask(x)) { tell(500); b500 = 1; }
  Quiet own_a501{ x };
  u64 b501 = 0; if (ask(x)) { tell(501); b501 = 1; }
  Quiet own_a502{ x };
  u64 b502 = 0; if (ask(x)) { tell(502); b502 = 1; }
  Quiet own_a503{ x };
  u64 b503 = 0; if (ask(x)) { tell(503); b503 = 1; }
  Quiet own_a504{ x };
  u64 b504 = 0; if (ask(x)) { tell(504); b504 = 1; }
  Quiet own_a505{ x };
  u64 b505 = 0; if (ask(x)) { tell(505); b505 = 1; }
  Quiet own_a506{ x };
  u64 b506 = 0; if (ask(x)) { tell(506); b506 = 1; }
  Quiet own_a507{ x };
  u64 b507 = 0; if (ask(x)) { tell(507); b507 = 1; }
  Quiet own_a508{ x };
  u64 b508 = 0; if (ask(x)) { tell(508); b508 = 1; }
  Quiet own_a509{ x };
  u64 b509 = 0; if (ask(x)) { tell(509); b509 = 1; }
  Quiet own_a510{ x };
  u64 b510 = 0; if (ask(x)) { tell(510); b510 = 1; }
  Quiet own_a511{ x };
  u64 b511 = 0; if (ask(x)) { tell(511); b511 = 1; }
  Quiet own_a512{ x };
  u64 b512 = 0; if (ask(x)) { tell(512); b512 = 1; }
  Quiet own_a513{ x };
  u64 b513 = 0; if (ask(x)) { tell(513); b513 = 1; }
  Quiet own_a514{ x };
  u64 b514 = 0; if (ask(x)) { tell(514); b514 = 1; }
  Quiet own_a515{ x };
  u64 b515 = 0; if (ask(x)) { tell(515); b515 = 1; }
  Quiet own_a516{ x };
  u64 b516 = 0; if (ask(x)) { tell(516); b516 = 1; }
  Quiet own_a517{ x };
  u64 b517 = 0; if (ask(x)) { tell(517); b517 = 1; }
  Quiet own_a518{ x };
  u64 b518 = 0; if (ask(x)) { tell(518); b518 = 1; }
  Quiet own_a519{ x };
  u64 b519 = 0; if (ask(x)) { tell(519); b519 = 1; }
  Quiet own_a520{ x };
  u64 b520 = 0; if (ask(x)) { tell(520); b520 = 1; }
  Quiet own_a521{ x };
  u64 b521 = 0; if (ask(x)) { tell(521); b521 = 1; }
  Quiet own_a522{ x };
  u64 b522 = 0; if (ask(x)) { tell(522); b522 = 1; }
  Quiet own_a523{ x };
  u64 b523 = 0; if (ask(x)) { tell(523); b523 = 1; }
  Quiet own_a524{ x };
  u64 b524 = 0; if (ask(x)) { tell(524); b524 = 1; }
  Quiet own_a525{ x };
  u64 b525 = 0; if (ask(x)) { tell(525); b525 = 1; }
  Quiet own_a526{ x };
  u64 b526 = 0; if (ask(x)) { tell(526); b526 = 1; }
  Quiet own_a527{ x };
  u64 b527 = 0; if (ask(x)) { tell(527); b527 = 1; }
  Quiet own_a528{ x };
  u64 b528 = 0; if (ask(x)) { tell(528); b528 = 1; }
  Quiet own_a529{ x };
  u64 b529 = 0; if (ask(x)) { tell(529); b529 = 1; }
  Quiet own_a530{ x };
  u64 b530 = 0; if (ask(x)) { tell(530); b530 = 1; }
  Quiet own_a531{ x };
  u64 b531 = 0; if (ask(x)) { tell(531); b531 = 1; }
  Quiet own_a532{ x };
  u64 b532 = 0; if (ask(x)) { tell(532); b532 = 1; }
  Quiet own_a533{ x };
  u64 b533 = 0; if (ask(x)) { tell(533); b533 = 1; }
  Quiet own_a534{ x };
  u64 b534 = 0; if (ask(x)) { tell(534); b534 = 1; }
  Quiet own_a535{ x };
  u64 b535 = 0; if (ask(x)) { tell(535); b535 = 1; }
  Quiet own_a536{ x };
  u64 b536 = 0; if (ask(x)) { tell(536); b536 = 1; }
  Quiet own_a537{ x };
  u64 b537 = 0; if (ask(x)) { tell(537); b537 = 1; }
  Quiet own_a538{ x };
  u64 b538 = 0; if (ask(x)) { tell(538); b538 = 1; }
  Quiet own_a539{ x };
  u64 b539 = 0; if (ask(x)) { tell(539); b539 = 1; }
  Quiet own_a540{ x };
  u64 b540 = 0; if (ask(x)) { tell(540); b540 = 1; }
  Quiet own_a541{ x };
  u64 b541 = 0; if (ask(x)) { tell(541); b541 = 1; }
  Quiet own_a542{ x };
  u64 b542 = 0; if (ask(x)) { tell(542); b542 = 1; }
  Quiet own_a543{ x };
  u64 b543 = 0; if (ask(x)) { tell(543); b543 = 1; }
  Quiet own_a544{ x };
  u64 b544 = 0; if (ask(x)) { tell(544); b544 = 1; }
  Quiet own_a545{ x };
  u64 b545 = 0; if (ask(x)) { tell(545); b545 = 1; }
  Quiet own_a546{ x };
  u64 b546 = 0; if (ask(x)) { tell(546); b546 = 1; }
  Quiet own_a547{ x };
  u64 b547 = 0; if (ask(x)) { tell(547); b547 = 1; }
  Quiet own_a548{ x };
  u64 b548 = 0; if (ask(x)) { tell(548); b548 = 1; }
  Quiet own_a549{ x };
  u64 b549 = 0; if (ask(x)) { tell(549); b549 = 1; }
  Quiet own_a550{ x };
  u64 b550 = 0; if (ask(x)) { tell(550); b550 = 1; }
  Quiet own_a551{ x };
  u64 b551 = 0; if (ask(x)) { tell(551); b551 = 1; }
  Quiet own_a552{ x };
  u64 b552 = 0; if (ask(x)) { tell(552); b552 = 1; }
  Quiet own_a553{ x };
  u64 b553 = 0; if (ask(x)) { tell(553); b553 = 1; }
  Quiet own_a554{ x };
  u64 b554 = 0; if (ask(x)) { tell(554); b554 = 1; }
  Quiet own_a555{ x };
  u64 b555 = 0; if (ask(x)) { tell(555); b555 = 1; }
  Quiet own_a556{ x };
  u64 b556 = 0; if (ask(x)) { tell(556); b556 = 1; }
  Quiet own_a557{ x };
  u64 b557 = 0; if (ask(x)) { tell(557); b557 = 1; }
  Quiet own_a558{ x };
  u64 b558 = 0; if (ask(x)) { tell(558); b558 = 1; }
  Quiet own_a559{ x };
  u64 b559 = 0; if (ask(x)) { tell(559); b559 = 1; }
  Quiet own_a560{ x };
  u64 b560 = 0; if (ask(x)) { tell(560); b560 = 1; }
  Quiet own_a561{ x };
  u64 b561 = 0; if (ask(x)) { tell(561); b561 = 1; }
  Quiet own_a562{ x };
  u64 b562 = 0; if (ask(x)) { tell(562); b562 = 1; }
  Quiet own_a563{ x };
  u64 b563 = 0; if (ask(x)) { tell(563); b563 = 1; }
  Quiet own_a564{ x };
  u64 b564 = 0; if (ask(x)) { tell(564); b564 = 1; }
  Quiet own_a565{ x };
  u64 b565 = 0; if (ask(x)) { tell(565); b565 = 1; }
  Quiet own_a566{ x };
  u64 b566 = 0; if (ask(x)) { tell(566); b566 = 1; }
  Quiet own_a567{ x };
  u64 b567 = 0; if (ask(x)) { tell(567); b567 = 1; }
  Quiet own_a568{ x };
  u64 b568 = 0; if (ask(x)) { tell(568); b568 = 1; }
  Quiet own_a569{ x };
  u64 b569 = 0; if (ask(x)) { tell(569); b569 = 1; }
  Quiet own_a570{ x };
  u64 b570 = 0; if (ask(x)) { tell(570); b570 = 1; }
  Quiet own_a571{ x };
  u64 b571 = 0; if (ask(x)) { tell(571); b571 = 1; }
  Quiet own_a572{ x };
  u64 b572 = 0; if (ask(x)) { tell(572); b572 = 1; }
  Quiet own_a573{ x };
  u64 b573 = 0; if (ask(x)) { tell(573); b573 = 1; }
  Quiet own_a574{ x };
  u64 b574 = 0; if (ask(x)) { tell(574); b574 = 1; }
  Quiet own_a575{ x };
  u64 b575 = 0; if (ask(x)) { tell(575); b575 = 1; }
  Quiet own_a576{ x };
  u64 b576 = 0; if (ask(x)) { tell(576); b576 = 1; }
  Quiet own_a577{ x };
  u64 b577 = 0; if (ask(x)) { tell(577); b577 = 1; }
  Quiet own_a578{ x };
  u64 b578 = 0; if (ask(x)) { tell(578); b578 = 1; }
  Quiet own_a579{ x };
  u64 b579 = 0; if (ask(x)) { tell(579); b579 = 1; }
  Quiet own_a580{ x };
  u64 b580 = 0; if (ask(x)) { tell(580); b580 = 1; }
  Quiet own_a581{ x };
  u64 b581 = 0; if (ask(x)) { tell(581); b581 = 1; }
  Quiet own_a582{ x };
  u64 b582 = 0; if (ask(x)) { tell(582); b582 = 1; }
  Quiet own_a583{ x };
  u64 b583 = 0; if (ask(x)) { tell(583); b583 = 1; }
  Quiet own_a584{ x };
  u64 b584 = 0; if (ask(x)) { tell(584); b584 = 1; }
  Quiet own_a585{ x };
  u64 b585 = 0; if (ask(x)) { tell(585); b585 = 1; }
  Quiet own_a586{ x };
  u64 b586 = 0; if (ask(x)) { tell(586); b586 = 1; }
  Quiet own_a587{ x };
  u64 b587 = 0; if (ask(x)) { tell(587); b587 = 1; }
  Quiet own_a588{ x };
  u64 b588 = 0; if (ask(x)) { tell(588); b588 = 1; }
  Quiet own_a589{ x };
  u64 b589 = 0; if (ask(x)) { tell(589); b589 = 1; }
  Quiet own_a590{ x };
  u64 b590 = 0; if (ask(x)) { tell(590); b590 = 1; }
  Quiet own_a591{ x };
  u64 b591 = 0; if (ask(x)) { tell(591); b591 = 1; }
  Quiet own_a592{ x };
  u64 b592 = 0; if (ask(x)) { tell(592); b592 = 1; }
  Quiet own_a593{ x };
  u64 b593 = 0; if (ask(x)) { tell(593); b593 = 1; }
  Quiet own_a594{ x };
  u64 b594 = 0; if (ask(x)) { tell(594); b594 = 1; }
  Quiet own_a595{ x };
  u64 b595 = 0; if (ask(x)) { tell(595); b595 = 1; }
  Quiet own_a596{ x };
  u64 b596 = 0; if (ask(x)) { tell(596); b596 = 1; }
  Quiet own_a597{ x };
  u64 b597 = 0; if (ask(x)) { tell(597); b597 = 1; }
  Quiet own_a598{ x };
  u64 b598 = 0; if (ask(x)) { tell(598); b598 = 1; }
  Quiet own_a599{ x };
  u64 b599 = 0; if (ask(x)) { tell(599); b599 = 1; }
  Quiet own_a600{ x };
  u64 b600 = 0; if (ask(x)) { tell(600); b600 = 1; }
  Quiet own_a601{ x };
  u64 b601 = 0; if (ask(x)) { tell(601); b601 = 1; }
  Quiet own_a602{ x };
  u64 b602 = 0; if (ask(x)) { tell(602); b602 = 1; }
  Quiet own_a603{ x };
  u64 b603 = 0; if (ask(x)) { tell(603); b603 = 1; }
  Quiet own_a604{ x };
  u64 b604 = 0; if (ask(x)) { tell(604); b604 = 1; }
  Quiet own_a605{ x };
  u64 b605 = 0; if (ask(x)) { tell(605); b605 = 1; }
  Quiet own_a606{ x };
  u64 b606 = 0; if (ask(x)) { tell(606); b606 = 1; }
  Quiet own_a607{ x };
  u64 b607 = 0; if (ask(x)) { tell(607); b607 = 1; }
  Quiet own_a608{ x };
  u64 b608 = 0; if (ask(x)) { tell(608); b608 = 1; }
  Quiet own_a609{ x };
  u64 b609 = 0; if (ask(x)) { tell(609); b609 = 1; }
  Quiet own_a610{ x };
  u64 b610 = 0; if (ask(x)) { tell(610); b610 = 1; }
  Quiet own_a611{ x };
  u64 b611 = 0; if (ask(x)) { tell(611); b611 = 1; }
  Quiet own_a612{ x };
  u64 b612 = 0; if (ask(x)) { tell(612); b612 = 1; }
  Quiet own_a613{ x };
  u64 b613 = 0; if (ask(x)) { tell(613); b613 = 1; }
  Quiet own_a614{ x };
  u64 b614 = 0; if (ask(x)) { tell(614); b614 = 1; }
  Quiet own_a615{ x };
  u64 b615 = 0; if (ask(x)) { tell(615); b615 = 1; }
  Quiet own_a616{ x };
  u64 b616 = 0; if (ask(x)) { tell(616); b616 = 1; }
  Quiet own_a617{ x };
  u64 b617 = 0; if (ask(x)) { tell(617); b617 = 1; }
  Quiet own_a618{ x };
  u64 b618 = 0; if (ask(x)) { tell(618); b618 = 1; }
  Quiet own_a619{ x };
  u64 b619 = 0; if (ask(x)) { tell(619); b619 = 1; }
  Quiet own_a620{ x };
  u64 b620 = 0; if (ask(x)) { tell(620); b620 = 1; }
  Quiet own_a621{ x };
  u64 b621 = 0; if (ask(x)) { tell(621); b621 = 1; }
  Quiet own_a622{ x };
  u64 b622 = 0; if (ask(x)) { tell(622); b622 = 1; }
  Quiet own_a623{ x };
  u64 b623 = 0; if (ask(x)) { tell(623); b623 = 1; }
  Quiet own_a624{ x };
  u64 b624 = 0; if (ask(x)) { tell(624); b624 = 1; }
  Quiet own_a625{ x };
  u64 b625 = 0; if (ask(x)) { tell(625); b625 = 1; }
  Quiet own_a626{ x };
  u64 b626 = 0; if (ask(x)) { tell(626); b626 = 1; }
  Quiet own_a627{ x };
  u64 b627 = 0; if (ask(x)) { tell(627); b627 = 1; }
  Quiet own_a628{ x };
  u64 b628 = 0; if (ask(x)) { tell(628); b628 = 1; }
  Quiet own_a629{ x };
  u64 b629 = 0; if (ask(x)) { tell(629); b629 = 1; }
  Quiet own_a630{ x };
  u64 b630 = 0; if (ask(x)) { tell(630); b630 = 1; }
  Quiet own_a631{ x };
  u64 b631 = 0; if (ask(x)) { tell(631); b631 = 1; }
  Quiet own_a632{ x };
  u64 b632 = 0; if (ask(x)) { tell(632); b632 = 1; }
  Quiet own_a633{ x };
  u64 b633 = 0; if (ask(x)) { tell(633); b633 = 1; }
  Quiet own_a634{ x };
  u64 b634 = 0; if (ask(x)) { tell(634); b634 = 1; }
  Quiet own_a635{ x };
  u64 b635 = 0; if (ask(x)) { tell(635); b635 = 1; }
  Quiet own_a636{ x };
  u64 b636 = 0; if (ask(x)) { tell(636); b636 = 1; }
  Quiet own_a637{ x };
  u64 b637 = 0; if (ask(x)) { tell(637); b637 = 1; }
  Quiet own_a638{ x };
  u64 b638 = 0; if (ask(x)) { tell(638); b638 = 1; }
  Quiet own_a639{ x };
  u64 b639 = 0; if (ask(x)) { tell(639); b639 = 1; }
  Quiet own_a640{ x };
  u64 b640 = 0; if (ask(x)) { tell(640); b640 = 1; }
  Quiet own_a641{ x };
  u64 b641 = 0; if (ask(x)) { tell(641); b641 = 1; }
  Quiet own_a642{ x };
  u64 b642 = 0; if (ask(x)) { tell(642); b642 = 1; }
  Quiet own_a643{ x };
  u64 b643 = 0; if (ask(x)) { tell(643); b643 = 1; }
  Quiet own_a644{ x };
  u64 b644 = 0; if (ask(x)) { tell(644); b644 = 1; }
  Quiet own_a645{ x };
  u64 b645 = 0; if (ask(x)) { tell(645); b645 = 1; }
  Quiet own_a646{ x };
  u64 b646 = 0; if (ask(x)) { tell(646); b646 = 1; }
  Quiet own_a647{ x };
  u64 b647 = 0; if (ask(x)) { tell(647); b647 = 1; }
  Quiet own_a648{ x };
  u64 b648 = 0; if (ask(x)) { tell(648); b648 = 1; }
  Quiet own_a649{ x };
  u64 b649 = 0; if (ask(x)) { tell(649); b649 = 1; }
  Quiet own_a650{ x };
  u64 b650 = 0; if (ask(x)) { tell(650); b650 = 1; }
  Quiet own_a651{ x };
  u64 b651 = 0; if (ask(x)) { tell(651); b651 = 1; }
  Quiet own_a652{ x };
  u64 b652 = 0; if (ask(x)) { tell(652); b652 = 1; }
  Quiet own_a653{ x };
  u64 b653 = 0; if (ask(x)) { tell(653); b653 = 1; }
  Quiet own_a654{ x };
  u64 b654 = 0; if (ask(x)) { tell(654); b654 = 1; }
  Quiet own_a655{ x };
  u64 b655 = 0; if (ask(x)) { tell(655); b655 = 1; }
  Quiet own_a656{ x };
  u64 b656 = 0; if (ask(x)) { tell(656); b656 = 1; }
  Quiet own_a657{ x };
  u64 b657 = 0; if (ask(x)) { tell(657); b657 = 1; }
  Quiet own_a658{ x };
  u64 b658 = 0; if (ask(x)) { tell(658); b658 = 1; }
  Quiet own_a659{ x };
  u64 b659 = 0; if (ask(x)) { tell(659); b659 = 1; }
  Quiet own_a660{ x };
  u64 b660 = 0; if (ask(x)) { tell(660); b660 = 1; }
  Quiet own_a661{ x };
  u64 b661 = 0; if (ask(x)) { tell(661); b661 = 1; }
  Quiet own_a662{ x };
  u64 b662 = 0; if (ask(x)) { tell(662); b662 = 1; }
  Quiet own_a663{ x };
  u64 b663 = 0; if (ask(x)) { tell(663); b663 = 1; }
  Quiet own_a664{ x };
  u64 b664 = 0; if (ask(x)) { tell(664); b664 = 1; }
  Quiet own_a665{ x };
  u64 b665 = 0; if (ask(x)) { tell(665); b665 = 1; }
  Quiet own_a666{ x };
  u64 b666 = 0; if (ask(x)) { tell(666); b666 = 1; }
  Quiet own_a667{ x };
  u64 b667 = 0; if (ask(x)) { tell(667); b667 = 1; }
  Quiet own_a668{ x };
  u64 b668 = 0; if (ask(x)) { tell(668); b668 = 1; }
  Quiet own_a669{ x };
  u64 b669 = 0; if (ask(x)) { tell(669); b669 = 1; }
  Quiet own_a670{ x };
  u64 b670 = 0; if (ask(x)) { tell(670); b670 = 1; }
  Quiet own_a671{ x };
  u64 b671 = 0; if (ask(x)) { tell(671); b671 = 1; }
  Quiet own_a672{ x };
  u64 b672 = 0; if (ask(x)) { tell(672); b672 = 1; }
  Quiet own_a673{ x };
  u64 b673 = 0; if (ask(x)) { tell(673); b673 = 1; }
  Quiet own_a674{ x };
  u64 b674 = 0; if (ask(x)) { tell(674); b674 = 1; }
  Quiet own_a675{ x };
  u64 b675 = 0; if (ask(x)) { tell(675); b675 = 1; }
  Quiet own_a676{ x };
  u64 b676 = 0; if (ask(x)) { tell(676); b676 = 1; }
  Quiet own_a677{ x };
  u64 b677 = 0; if (ask(x)) { tell(677); b677 = 1; }
  Quiet own_a678{ x };
  u64 b678 = 0; if (ask(x)) { tell(678); b678 = 1; }
  Quiet own_a679{ x };
  u64 b679 = 0; if (ask(x)) { tell(679); b679 = 1; }
  Quiet own_a680{ x };
  u64 b680 = 0; if (ask(x)) { tell(680); b680 = 1; }
  Quiet own_a681{ x };
  u64 b681 = 0; if (ask(x)) { tell(681); b681 = 1; }
  Quiet own_a682{ x };
  u64 b682 = 0; if (ask(x)) { tell(682); b682 = 1; }
  Quiet own_a683{ x };
  u64 b683 = 0; if (ask(x)) { tell(683); b683 = 1; }
  Quiet own_a684{ x };
  u64 b684 = 0; if (ask(x)) { tell(684); b684 = 1; }
  Quiet own_a685{ x };
  u64 b685 = 0; if (ask(x)) { tell(685); b685 = 1; }
  Quiet own_a686{ x };
  u64 b686 = 0; if (ask(x)) { tell(686); b686 = 1; }
  Quiet own_a687{ x };
  u64 b687 = 0; if (ask(x)) { tell(687); b687 = 1; }
  Quiet own_a688{ x };
  u64 b688 = 0; if (ask(x)) { tell(688); b688 = 1; }
  Quiet own_a689{ x };
  u64 b689 = 0; if (ask(x)) { tell(689); b689 = 1; }
  Quiet own_a690{ x };
  u64 b690 = 0; if (ask(x)) { tell(690); b690 = 1; }
  Quiet own_a691{ x };
  u64 b691 = 0; if (ask(x)) { tell(691); b691 = 1; }
  Quiet own_a692{ x };
  u64 b692 = 0; if (ask(x)) { tell(692); b692 = 1; }
  Quiet own_a693{ x };
  u64 b693 = 0; if (ask(x)) { tell(693); b693 = 1; }
  Quiet own_a694{ x };
  u64 b694 = 0; if (ask(x)) { tell(694); b694 = 1; }
  Quiet own_a695{ x };
  u64 b695 = 0; if (ask(x)) { tell(695); b695 = 1; }
  Quiet own_a696{ x };
  u64 b696 = 0; if (ask(x)) { tell(696); b696 = 1; }
  Quiet own_a697{ x };
  u64 b697 = 0; if (ask(x)) { tell(697); b697 = 1; }
  Quiet own_a698{ x };
  u64 b698 = 0; if (ask(x)) { tell(698); b698 = 1; }
  Quiet own_a699{ x };
  u64 b699 = 0; if (ask(x)) { tell(699); b699 = 1; }
  Quiet own_a700{ x };
  u64 b700 = 0; if (ask(x)) { tell(700); b700 = 1; }
  Quiet own_a701{ x };
  u64 b701 = 0; if (ask(x)) { tell(701); b701 = 1; }
  Quiet own_a702{ x };
  u64 b702 = 0; if (ask(x)) { tell(702); b702 = 1; }
  Quiet own_a703{ x };
  u64 b703 = 0; if (ask(x)) { tell(703); b703 = 1; }
  Quiet own_a704{ x };
  u64 b704 = 0; if (ask(x)) { tell(704); b704 = 1; }
  Quiet own_a705{ x };
  u64 b705 = 0; if (ask(x)) { tell(705); b705 = 1; }
  Quiet own_a706{ x };
  u64 b706 = 0; if (ask(x)) { tell(706); b706 = 1; }
  Quiet own_a707{ x };
  u64 b707 = 0; if (ask(x)) { tell(707); b707 = 1; }
  Quiet own_a708{ x };
  u64 b708 = 0; if (ask(x)) { tell(708); b708 = 1; }
  Quiet own_a709{ x };
  u64 b709 = 0; if (ask(x)) { tell(709); b709 = 1; }
  Quiet own_a710{ x };
  u64 b710 = 0; if (ask(x)) { tell(710); b710 = 1; }
  Quiet own_a711{ x };
  u64 b711 = 0; if (ask(x)) { tell(711); b711 = 1; }
  Quiet own_a712{ x };
  u64 b712 = 0; if (ask(x)) { tell(712); b712 = 1; }
  Quiet own_a713{ x };
  u64 b713 = 0; if (ask(x)) { tell(713); b713 = 1; }
  Quiet own_a714{ x };
  u64 b714 = 0; if (ask(x)) { tell(714); b714 = 1; }
  Quiet own_a715{ x };
  u64 b715 = 0; if (ask(x)) { tell(715); b715 = 1; }
  Quiet own_a716{ x };
  u64 b716 = 0; if (ask(x)) { tell(716); b716 = 1; }
  Quiet own_a717{ x };
  u64 b717 = 0; if (ask(x)) { tell(717); b717 = 1; }
  Quiet own_a718{ x };
  u64 b718 = 0; if (ask(x)) { tell(718); b718 = 1; }
  Quiet own_a719{ x };
  u64 b719 = 0; if (ask(x)) { tell(719); b719 = 1; }
  Quiet own_a720{ x };
  u64 b720 = 0; if (ask(x)) { tell(720); b720 = 1; }
  Quiet own_a721{ x };
  u64 b721 = 0; if (ask(x)) { tell(721); b721 = 1; }
  Quiet own_a722{ x };
  u64 b722 = 0; if (ask(x)) { tell(722); b722 = 1; }
  Quiet own_a723{ x };
  u64 b723 = 0; if (ask(x)) { tell(723); b723 = 1; }
  Quiet own_a724{ x };
  u64 b724 = 0; if (ask(x)) { tell(724); b724 = 1; }
  return acc;
}
