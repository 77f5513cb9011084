typedef unsigned long long u64;
void tell(u64);
void lend(u64 *);
#define item_b1(v) ((v) ^ 1)
#define item_b2(v) ((v) ^ 2)
#define item_b3(v) ((v) ^ 3)
#define item_b4(v) ((v) ^ 4)
#define item_b5(v) ((v) ^ 5)
#define item_b6(v) ((v) ^ 6)
#define item_b7(v) ((v) ^ 7)
#define item_b8(v) ((v) ^ 8)
#define item_b9(v) ((v) ^ 9)
#define item_b10(v) ((v) ^ 10)
#define item_b11(v) ((v) ^ 11)
#define item_b12(v) ((v) ^ 12)
#define item_b13(v) ((v) ^ 13)
#define item_b14(v) ((v) ^ 14)
#define item_b15(v) ((v) ^ 15)
#define item_b16(v) ((v) ^ 16)
#define item_b17(v) ((v) ^ 17)
#define item_b18(v) ((v) ^ 18)
#define item_b19(v) ((v) ^ 19)
#define item_b20(v) ((v) ^ 20)
#define item_b21(v) ((v) ^ 21)
#define item_b22(v) ((v) ^ 22)
#define item_b23(v) ((v) ^ 23)
#define item_b24(v) ((v) ^ 24)
#define item_b25(v) ((v) ^ 25)
#define item_b26(v) ((v) ^ 26)
#define item_b27(v) ((v) ^ 27)
#define item_b28(v) ((v) ^ 28)
#define item_b29(v) ((v) ^ 29)
#define item_b30(v) ((v) ^ 30)
#define item_b31(v) ((v) ^ 31)
#define item_b32(v) ((v) ^ 32)
#define item_b33(v) ((v) ^ 33)
#define item_b34(v) ((v) ^ 34)
#define item_b35(v) ((v) ^ 35)
#define item_b36(v) ((v) ^ 36)
#define item_b37(v) ((v) ^ 37)
#define item_b38(v) ((v) ^ 38)
#define item_b39(v) ((v) ^ 39)
#define item_b40(v) ((v) ^ 40)
#define item_b41(v) ((v) ^ 41)
#define item_b42(v) ((v) ^ 42)
#define item_b43(v) ((v) ^ 43)
#define item_b44(v) ((v) ^ 44)
#define item_b45(v) ((v) ^ 45)
#define item_b46(v) ((v) ^ 46)
#define item_b47(v) ((v) ^ 47)
#define item_b48(v) ((v) ^ 48)
#define item_b49(v) ((v) ^ 49)
#define item_b50(v) ((v) ^ 50)
#define item_b51(v) ((v) ^ 51)
#define item_b52(v) ((v) ^ 52)
#define item_b53(v) ((v) ^ 53)
#define item_b54(v) ((v) ^ 54)
#define item_b55(v) ((v) ^ 55)
#define item_b56(v) ((v) ^ 56)
#define item_b57(v) ((v) ^ 57)
#define item_b58(v) ((v) ^ 58)
#define item_b59(v) ((v) ^ 59)
#define item_b60(v) ((v) ^ 60)
#define item_b61(v) ((v) ^ 61)
#define item_b62(v) ((v) ^ 62)
#define item_b63(v) ((v) ^ 63)
#define item_b64(v) ((v) ^ 64)
#define item_b65(v) ((v) ^ 65)
#define item_b66(v) ((v) ^ 66)
#define item_b67(v) ((v) ^ 67)
#define item_b68(v) ((v) ^ 68)
#define item_b69(v) ((v) ^ 69)
#define item_b70(v) ((v) ^ 70)
#define item_b71(v) ((v) ^ 71)
#define item_b72(v) ((v) ^ 72)
#define item_b73(v) ((v) ^ 73)
#define item_b74(v) ((v) ^ 74)
#define item_b75(v) ((v) ^ 75)
#define item_b76(v) ((v) ^ 76)
#define item_b77(v) ((v) ^ 77)
#define item_b78(v) ((v) ^ 78)
#define item_b79(v) ((v) ^ 79)
#define item_b80(v) ((v) ^ 80)
#define item_b81(v) ((v) ^ 81)
#define item_b82(v) ((v) ^ 82)
#define item_b83(v) ((v) ^ 83)
#define item_b84(v) ((v) ^ 84)
#define item_b85(v) ((v) ^ 85)
#define item_b86(v) ((v) ^ 86)
#define item_b87(v) ((v) ^ 87)
#define item_b88(v) ((v) ^ 88)
#define item_b89(v) ((v) ^ 89)
#define item_b90(v) ((v) ^ 90)
#define item_b91(v) ((v) ^ 91)
#define item_b92(v) ((v) ^ 92)
#define item_b93(v) ((v) ^ 93)
#define item_b94(v) ((v) ^ 94)
#define item_b95(v) ((v) ^ 95)
#define item_b96(v) ((v) ^ 96)
#define item_b97(v) ((v) ^ 97)
#define item_b98(v) ((v) ^ 98)
#define item_b99(v) ((v) ^ 99)
#define item_b100(v) ((v) ^ 100)
#define item_b101(v) ((v) ^ 101)
#define item_b102(v) ((v) ^ 102)
#define item_b103(v) ((v) ^ 103)
#define item_b104(v) ((v) ^ 104)
#define item_b105(v) ((v) ^ 105)
#define item_b106(v) ((v) ^ 106)
#define item_b107(v) ((v) ^ 107)
#define item_b108(v) ((v) ^ 108)
#define item_b109(v) ((v) ^ 109)
#define item_b110(v) ((v) ^ 110)
#define item_b111(v) ((v) ^ 111)
#define item_b112(v) ((v) ^ 112)
#define item_b113(v) ((v) ^ 113)
#define item_b114(v) ((v) ^ 114)
#define item_b115(v) ((v) ^ 115)
#define item_b116(v) ((v) ^ 116)
#define item_b117(v) ((v) ^ 117)
#define item_b118(v) ((v) ^ 118)
#define item_b119(v) ((v) ^ 119)
#define item_b120(v) ((v) ^ 120)
#define item_b121(v) ((v) ^ 121)
#define item_b122(v) ((v) ^ 122)
#define item_b123(v) ((v) ^ 123)
#define item_b124(v) ((v) ^ 124)
#define item_b125(v) ((v) ^ 125)
#define item_b126(v) ((v) ^ 126)
#define item_b127(v) ((v) ^ 127)
#define item_b128(v) ((v) ^ 128)
#define item_b129(v) ((v) ^ 129)
#define item_b130(v) ((v) ^ 130)
#define item_b131(v) ((v) ^ 131)
#define item_b132(v) ((v) ^ 132)
#define item_b133(v) ((v) ^ 133)
#define item_b134(v) ((v) ^ 134)
#define item_b135(v) ((v) ^ 135)
#define item_b136(v) ((v) ^ 136)
#define item_b137(v) ((v) ^ 137)
#define item_b138(v) ((v) ^ 138)
#define item_b139(v) ((v) ^ 139)
#define item_b140(v) ((v) ^ 140)
#define item_b141(v) ((v) ^ 141)
#define item_b142(v) ((v) ^ 142)
#define item_b143(v) ((v) ^ 143)
#define item_b144(v) ((v) ^ 144)
#define item_b145(v) ((v) ^ 145)
#define item_b146(v) ((v) ^ 146)
#define item_b147(v) ((v) ^ 147)
#define item_b148(v) ((v) ^ 148)
#define item_b149(v) ((v) ^ 149)
#define item_b150(v) ((v) ^ 150)
#define item_b151(v) ((v) ^ 151)
#define item_b152(v) ((v) ^ 152)
#define item_b153(v) ((v) ^ 153)
#define item_b154(v) ((v) ^ 154)
#define item_b155(v) ((v) ^ 155)
#define item_b156(v) ((v) ^ 156)
#define item_b157(v) ((v) ^ 157)
#define item_b158(v) ((v) ^ 158)
#define item_b159(v) ((v) ^ 159)
#define item_b160(v) ((v) ^ 160)
#define item_b161(v) ((v) ^ 161)
#define item_b162(v) ((v) ^ 162)
#define item_b163(v) ((v) ^ 163)
#define item_b164(v) ((v) ^ 164)
#define item_b165(v) ((v) ^ 165)
#define item_b166(v) ((v) ^ 166)
#define item_b167(v) ((v) ^ 167)
#define item_b168(v) ((v) ^ 168)
#define item_b169(v) ((v) ^ 169)
#define item_b170(v) ((v) ^ 170)
#define item_b171(v) ((v) ^ 171)
#define item_b172(v) ((v) ^ 172)
#define item_b173(v) ((v) ^ 173)
#define item_b174(v) ((v) ^ 174)
#define item_b175(v) ((v) ^ 175)
#define item_b176(v) ((v) ^ 176)
#define item_b177(v) ((v) ^ 177)
#define item_b178(v) ((v) ^ 178)
#define item_b179(v) ((v) ^ 179)
#define item_b180(v) ((v) ^ 180)
#define item_b181(v) ((v) ^ 181)
#define item_b182(v) ((v) ^ 182)
#define item_b183(v) ((v) ^ 183)
#define item_b184(v) ((v) ^ 184)
#define item_b185(v) ((v) ^ 185)
#define item_b186(v) ((v) ^ 186)
#define item_b187(v) ((v) ^ 187)
#define item_b188(v) ((v) ^ 188)
#define item_b189(v) ((v) ^ 189)
#define item_b190(v) ((v) ^ 190)
#define item_b191(v) ((v) ^ 191)
#define item_b192(v) ((v) ^ 192)
#define item_b193(v) ((v) ^ 193)
#define item_b194(v) ((v) ^ 194)
#define item_b195(v) ((v) ^ 195)
#define item_b196(v) ((v) ^ 196)
#define item_b197(v) ((v) ^ 197)
#define item_b198(v) ((v) ^ 198)
#define item_b199(v) ((v) ^ 199)
#define item_b200(v) ((v) ^ 200)
#define item_b201(v) ((v) ^ 201)
#define item_b202(v) ((v) ^ 202)
#define item_b203(v) ((v) ^ 203)
#define item_b204(v) ((v) ^ 204)
#define item_b205(v) ((v) ^ 205)
#define item_b206(v) ((v) ^ 206)
#define item_b207(v) ((v) ^ 207)
#define item_b208(v) ((v) ^ 208)
#define item_b209(v) ((v) ^ 209)
#define item_b210(v) ((v) ^ 210)
#define item_b211(v) ((v) ^ 211)
#define item_b212(v) ((v) ^ 212)
#define item_b213(v) ((v) ^ 213)
#define item_b214(v) ((v) ^ 214)
#define item_b215(v) ((v) ^ 215)
#define item_b216(v) ((v) ^ 216)
#define item_b217(v) ((v) ^ 217)
#define item_b218(v) ((v) ^ 218)
#define item_b219(v) ((v) ^ 219)
#define item_b220(v) ((v) ^ 220)
#define item_b221(v) ((v) ^ 221)
#define item_b222(v) ((v) ^ 222)
#define item_b223(v) ((v) ^ 223)
#define item_b224(v) ((v) ^ 224)
#define item_b225(v) ((v) ^ 225)
#define item_b226(v) ((v) ^ 226)
#define item_b227(v) ((v) ^ 227)
#define item_b228(v) ((v) ^ 228)
#define item_b229(v) ((v) ^ 229)
#define item_b230(v) ((v) ^ 230)
#define item_b231(v) ((v) ^ 231)
#define item_b232(v) ((v) ^ 232)
#define item_b233(v) ((v) ^ 233)
#define item_b234(v) ((v) ^ 234)
#define item_b235(v) ((v) ^ 235)
#define item_b236(v) ((v) ^ 236)
#define item_b237(v) ((v) ^ 237)
#define item_b238(v) ((v) ^ 238)
#define item_b239(v) ((v) ^ 239)
#define item_b240(v) ((v) ^ 240)
#define item_b241(v) ((v) ^ 241)
#define item_b242(v) ((v) ^ 242)
#define item_b243(v) ((v) ^ 243)
#define item_b244(v) ((v) ^ 244)
#define item_b245(v) ((v) ^ 245)
#define item_b246(v) ((v) ^ 246)
#define item_b247(v) ((v) ^ 247)
#define item_b248(v) ((v) ^ 248)
#define item_b249(v) ((v) ^ 249)
#define item_b250(v) ((v) ^ 250)
#define item_b251(v) ((v) ^ 251)
#define item_b252(v) ((v) ^ 252)
#define item_b253(v) ((v) ^ 253)
#define item_b254(v) ((v) ^ 254)
#define item_b255(v) ((v) ^ 255)
#define item_b256(v) ((v) ^ 256)
#define item_b257(v) ((v) ^ 257)
#define item_b258(v) ((v) ^ 258)
#define item_b259(v) ((v) ^ 259)
#define item_b260(v) ((v) ^ 260)
#define item_b261(v) ((v) ^ 261)
#define item_b262(v) ((v) ^ 262)
#define item_b263(v) ((v) ^ 263)
#define item_b264(v) ((v) ^ 264)
#define item_b265(v) ((v) ^ 265)
#define item_b266(v) ((v) ^ 266)
#define item_b267(v) ((v) ^ 267)
#define item_b268(v) ((v) ^ 268)
#define item_b269(v) ((v) ^ 269)
#define item_b270(v) ((v) ^ 270)
#define item_b271(v) ((v) ^ 271)
#define item_b272(v) ((v) ^ 272)
#define item_b273(v) ((v) ^ 273)
#define item_b274(v) ((v) ^ 274)
#define item_b275(v) ((v) ^ 275)
#define item_b276(v) ((v) ^ 276)
#define item_b277(v) ((v) ^ 277)
#define item_b278(v) ((v) ^ 278)
#define item_b279(v) ((v) ^ 279)
#define item_b280(v) ((v) ^ 280)
#define item_b281(v) ((v) ^ 281)
#define item_b282(v) ((v) ^ 282)
#define item_b283(v) ((v) ^ 283)
#define item_b284(v) ((v) ^ 284)
#define item_b285(v) ((v) ^ 285)
#define item_b286(v) ((v) ^ 286)
#define item_b287(v) ((v) ^ 287)
#define item_b288(v) ((v) ^ 288)
#define item_b289(v) ((v) ^ 289)
#define item_b290(v) ((v) ^ 290)
#define item_b291(v) ((v) ^ 291)
#define item_b292(v) ((v) ^ 292)
#define item_b293(v) ((v) ^ 293)
#define item_b294(v) ((v) ^ 294)
#define item_b295(v) ((v) ^ 295)
#define item_b296(v) ((v) ^ 296)
#define item_b297(v) ((v) ^ 297)
#define item_b298(v) ((v) ^ 298)
#define item_b299(v) ((v) ^ 299)
#define item_b300(v) ((v) ^ 300)
#define item_b301(v) ((v) ^ 301)
#define item_b302(v) ((v) ^ 302)
#define item_b303(v) ((v) ^ 303)
#define item_b304(v) ((v) ^ 304)
#define item_b305(v) ((v) ^ 305)
#define item_b306(v) ((v) ^ 306)
#define item_b307(v) ((v) ^ 307)
#define item_b308(v) ((v) ^ 308)
#define item_b309(v) ((v) ^ 309)
#define item_b310(v) ((v) ^ 310)
#define item_b311(v) ((v) ^ 311)
#define item_b312(v) ((v) ^ 312)
#define item_b313(v) ((v) ^ 313)
#define item_b314(v) ((v) ^ 314)
#define item_b315(v) ((v) ^ 315)
#define item_b316(v) ((v) ^ 316)
#define item_b317(v) ((v) ^ 317)
#define item_b318(v) ((v) ^ 318)
#define item_b319(v) ((v) ^ 319)
#define item_b320(v) ((v) ^ 320)
#define item_b321(v) ((v) ^ 321)
#define item_b322(v) ((v) ^ 322)
#define item_b323(v) ((v) ^ 323)
#define item_b324(v) ((v) ^ 324)
#define item_b325(v) ((v) ^ 325)
#define item_b326(v) ((v) ^ 326)
#define item_b327(v) ((v) ^ 327)
#define item_b328(v) ((v) ^ 328)
#define item_b329(v) ((v) ^ 329)
#define item_b330(v) ((v) ^ 330)
#define item_b331(v) ((v) ^ 331)
#define item_b332(v) ((v) ^ 332)
#define item_b333(v) ((v) ^ 333)
#define item_b334(v) ((v) ^ 334)
#define item_b335(v) ((v) ^ 335)
#define item_b336(v) ((v) ^ 336)
#define item_b337(v) ((v) ^ 337)
#define item_b338(v) ((v) ^ 338)
#define item_b339(v) ((v) ^ 339)
#define item_b340(v) ((v) ^ 340)
#define item_b341(v) ((v) ^ 341)
#define item_b342(v) ((v) ^ 342)
#define item_b343(v) ((v) ^ 343)
#define item_b344(v) ((v) ^ 344)
#define item_b345(v) ((v) ^ 345)
#define item_b346(v) ((v) ^ 346)
#define item_b347(v) ((v) ^ 347)
#define item_b348(v) ((v) ^ 348)
#define item_b349(v) ((v) ^ 349)
#define item_b350(v) ((v) ^ 350)
#define item_b351(v) ((v) ^ 351)
#define item_b352(v) ((v) ^ 352)
#define item_b353(v) ((v) ^ 353)
#define item_b354(v) ((v) ^ 354)
#define item_b355(v) ((v) ^ 355)
#define item_b356(v) ((v) ^ 356)
#define item_b357(v) ((v) ^ 357)
#define item_b358(v) ((v) ^ 358)
#define item_b359(v) ((v) ^ 359)
#define item_b360(v) ((v) ^ 360)
#define item_b361(v) ((v) ^ 361)
#define item_b362(v) ((v) ^ 362)
u64 run_a(u64 x, u64 *p) {
  u64 acc = x;
  static void *const steps[] = { &&done,
    &&at1,
    &&at2,
    &&at3,
    &&at4,
    &&at5,
    &&at6,
    &&at7,
    &&at8,
    &&at9,
    &&at10,
    &&at11,
    &&at12,
    &&at13,
    &&at14,
    &&at15,
    &&at16,
    &&at17,
    &&at18,
    &&at19,
    &&at20,
    &&at21,
    &&at22,
    &&at23,
    &&at24,
    &&at25,
    &&at26,
    &&at27,
    &&at28,
    &&at29,
    &&at30,
    &&at31,
    &&at32,
    &&at33,
    &&at34,
    &&at35,
    &&at36,
    &&at37,
    &&at38,
    &&at39,
    &&at40,
    &&at41,
    &&at42,
    &&at43,
    &&at44,
    &&at45,
    &&at46,
    &&at47,
    &&at48,
    &&at49,
    &&at50,
    &&at51,
    &&at52,
    &&at53,
    &&at54,
    &&at55,
    &&at56,
    &&at57,
    &&at58,
    &&at59,
    &&at60,
    &&at61,
    &&at62,
    &&at63,
    &&at64,
    &&at65,
    &&at66,
    &&at67,
    &&at68,
    &&at69,
    &&at70,
    &&at71,
    &&at72,
    &&at73,
    &&at74,
    &&at75,
    &&at76,
    &&at77,
    &&at78,
    &&at79,
    &&at80,
    &&at81,
    &&at82,
    &&at83,
    &&at84,
    &&at85,
    &&at86,
    &&at87,
    &&at88,
    &&at89,
    &&at90,
    &&at91,
    &&at92,
    &&at93,
    &&at94,
    &&at95,
    &&at96,
    &&at97,
    &&at98,
    &&at99,
    &&at100,
    &&at101,
    &&at102,
    &&at103,
    &&at104,
    &&at105,
    &&at106,
    &&at107,
    &&at108,
    &&at109,
    &&at110,
    &&at111,
    &&at112,
    &&at113,
    &&at114,
    &&at115,
    &&at116,
    &&at117,
    &&at118,
    &&at119,
    &&at120,
    &&at121,
    &&at122,
    &&at123,
    &&at124,
    &&at125,
    &&at126,
    &&at127,
    &&at128,
    &&at129,
    &&at130,
    &&at131,
    &&at132,
    &&at133,
    &&at134,
    &&at135,
    &&at136,
    &&at137,
    &&at138,
    &&at139,
    &&at140,
    &&at141,
    &&at142,
    &&at143,
    &&at144,
    &&at145,
    &&at146,
    &&at147,
    &&at148,
    &&at149,
    &&at150,
    &&at151,
    &&at152,
    &&at153,
    &&at154,
    &&at155,
    &&at156,
    &&at157,
    &&at158,
    &&at159,
    &&at160,
    &&at161,
    &&at162,
    &&at163,
    &&at164,
    &&at165,
    &&at166,
    &&at167,
    &&at168,
    &&at169,
    &&at170,
    &&at171,
    &&at172,
    &&at173,
    &&at174,
    &&at175,
    &&at176,
    &&at177,
    &&at178,
    &&at179,
    &&at180,
    &&at181,
    &&at182,
    &&at183,
    &&at184,
    &&at185,
    &&at186,
    &&at187,
    &&at188,
    &&at189,
    &&at190,
    &&at191,
    &&at192,
    &&at193,
    &&at194,
    &&at195,
    &&at196,
    &&at197,
    &&at198,
    &&at199,
    &&at200,
    &&at201,
    &&at202,
    &&at203,
    &&at204,
    &&at205,
    &&at206,
    &&at207,
    &&at208,
    &&at209,
    &&at210,
    &&at211,
    &&at212,
    &&at213,
    &&at214,
    &&at215,
    &&at216,
    &&at217,
    &&at218,
    &&at219,
    &&at220,
    &&at221,
    &&at222,
    &&at223,
    &&at224,
    &&at225,
    &&at226,
    &&at227,
    &&at228,
    &&at229,
    &&at230,
    &&at231,
    &&at232,
    &&at233,
    &&at234,
    &&at235,
    &&at236,
    &&at237,
    &&at238,
    &&at239,
    &&at240,
    &&at241,
    &&at242,
    &&at243,
    &&at244,
    &&at245,
    &&at246,
    &&at247,
    &&at248,
    &&at249,
    &&at250,
    &&at251,
    &&at252,
    &&at253,
    &&at254,
    &&at255,
    &&at256,
    &&at257,
    &&at258,
    &&at259,
    &&at260,
    &&at261,
    &&at262,
    &&at263,
    &&at264,
    &&at265,
    &&at266,
    &&at267,
    &&at268,
    &&at269,
    &&at270,
    &&at271,
    &&at272,
    &&at273,
    &&at274,
    &&at275,
    &&at276,
    &&at277,
    &&at278,
    &&at279,
    &&at280,
    &&at281,
    &&at282,
    &&at283,
    &&at284,
    &&at285,
    &&at286,
    &&at287,
    &&at288,
    &&at289,
    &&at290,
    &&at291,
    &&at292,
    &&at293,
    &&at294,
    &&at295,
    &&at296,
    &&at297,
    &&at298,
    &&at299,
    &&at300,
    &&at301,
    &&at302,
    &&at303,
    &&at304,
    &&at305,
    &&at306,
    &&at307,
    &&at308,
    &&at309,
    &&at310,
    &&at311,
    &&at312,
    &&at313,
    &&at314,
    &&at315,
    &&at316,
    &&at317,
    &&at318,
    &&at319,
    &&at320,
    &&at321,
    &&at322,
    &&at323,
    &&at324,
    &&at325,
    &&at326,
    &&at327,
    &&at328,
    &&at329,
    &&at330,
    &&at331,
    &&at332,
    &&at333,
    &&at334,
    &&at335,
    &&at336,
    &&at337,
    &&at338,
    &&at339,
    &&at340,
    &&at341,
    &&at342,
    &&at343,
    &&at344,
    &&at345,
    &&at346,
    &&at347,
    &&at348,
    &&at349,
    &&at350,
    &&at351,
    &&at352,
    &&at353,
    &&at354,
    &&at355,
    &&at356,
    &&at357,
    &&at358,
    &&at359,
    &&at360,
    &&at361,
    &&at362,
  }; goto *steps[*p++];
  at1: {
    u64 a1 = x; lend(&a1);
    u64 b1 = item_b1(a1);
    struct own_c1_type { u64 v; } own_c1 = { b1 }; tell(own_c1.v);
  } goto *steps[*p++];
  at2: {
    u64 a2 = x; lend(&a2);
    u64 b2 = item_b2(a2);
    struct own_c2_type { u64 v; } own_c2 = { b2 }; tell(own_c2.v);
  } goto *steps[*p++];
  at3: {
    u64 a3 = x; lend(&a3);
    u64 b3 = item_b3(a3);
    struct own_c3_type { u64 v; } own_c3 = { b3 }; tell(own_c3.v);
  } goto *steps[*p++];
  at4: {
    u64 a4 = x; lend(&a4);
    u64 b4 = item_b4(a4);
    struct own_c4_type { u64 v; } own_c4 = { b4 }; tell(own_c4.v);
  } goto *steps[*p++];
  at5: {
    u64 a5 = x; lend(&a5);
    u64 b5 = item_b5(a5);
    struct own_c5_type { u64 v; } own_c5 = { b5 }; tell(own_c5.v);
  } goto *steps[*p++];
  at6: {
    u64 a6 = x; lend(&a6);
    u64 b6 = item_b6(a6);
    struct own_c6_type { u64 v; } own_c6 = { b6 }; tell(own_c6.v);
  } goto *steps[*p++];
  at7: {
    u64 a7 = x; lend(&a7);
    u64 b7 = item_b7(a7);
    struct own_c7_type { u64 v; } own_c7 = { b7 }; tell(own_c7.v);
  } goto *steps[*p++];
  at8: {
    u64 a8 = x; lend(&a8);
    u64 b8 = item_b8(a8);
    struct own_c8_type { u64 v; } own_c8 = { b8 }; tell(own_c8.v);
  } goto *steps[*p++];
  at9: {
    u64 a9 = x; lend(&a9);
    u64 b9 = item_b9(a9);
    struct own_c9_type { u64 v; } own_c9 = { b9 }; tell(own_c9.v);
  } goto *steps[*p++];
  at10: {
    u64 a10 = x; lend(&a10);
    u64 b10 = item_b10(a10);
    struct own_c10_type { u64 v; } own_c10 = { b10 }; tell(own_c10.v);
  } goto *steps[*p++];
  at11: {
    u64 a11 = x; lend(&a11);
    u64 b11 = item_b11(a11);
    struct own_c11_type { u64 v; } own_c11 = { b11 }; tell(own_c11.v);
  } goto *steps[*p++];
  at12: {
    u64 a12 = x; lend(&a12);
    u64 b12 = item_b12(a12);
    struct own_c12_type { u64 v; } own_c12 = { b12 }; tell(own_c12.v);
  } goto *steps[*p++];
  at13: {
    u64 a13 = x; lend(&a13);
    u64 b13 = item_b13(a13);
    struct own_c13_type { u64 v; } own_c13 = { b13 }; tell(own_c13.v);
  } goto *steps[*p++];
  at14: {
    u64 a14 = x; lend(&a14);
    u64 b14 = item_b14(a14);
    struct own_c14_type { u64 v; } own_c14 = { b14 }; tell(own_c14.v);
  } goto *steps[*p++];
  at15: {
    u64 a15 = x; lend(&a15);
    u64 b15 = item_b15(a15);
    struct own_c15_type { u64 v; } own_c15 = { b15 }; tell(own_c15.v);
  } goto *steps[*p++];
  at16: {
    u64 a16 = x; lend(&a16);
    u64 b16 = item_b16(a16);
    struct own_c16_type { u64 v; } own_c16 = { b16 }; tell(own_c16.v);
  } goto *steps[*p++];
  at17: {
    u64 a17 = x; lend(&a17);
    u64 b17 = item_b17(a17);
    struct own_c17_type { u64 v; } own_c17 = { b17 }; tell(own_c17.v);
  } goto *steps[*p++];
  at18: {
    u64 a18 = x; lend(&a18);
    u64 b18 = item_b18(a18);
    struct own_c18_type { u64 v; } own_c18 = { b18 }; tell(own_c18.v);
  } goto *steps[*p++];
  at19: {
    u64 a19 = x; lend(&a19);
    u64 b19 = item_b19(a19);
    struct own_c19_type { u64 v; } own_c19 = { b19 }; tell(own_c19.v);
  } goto *steps[*p++];
  at20: {
    u64 a20 = x; lend(&a20);
    u64 b20 = item_b20(a20);
    struct own_c20_type { u64 v; } own_c20 = { b20 }; tell(own_c20.v);
  } goto *steps[*p++];
  at21: {
    u64 a21 = x; lend(&a21);
    u64 b21 = item_b21(a21);
    struct own_c21_type { u64 v; } own_c21 = { b21 }; tell(own_c21.v);
  } goto *steps[*p++];
  at22: {
    u64 a22 = x; lend(&a22);
    u64 b22 = item_b22(a22);
    struct own_c22_type { u64 v; } own_c22 = { b22 }; tell(own_c22.v);
  } goto *steps[*p++];
  at23: {
    u64 a23 = x; lend(&a23);
    u64 b23 = item_b23(a23);
    struct own_c23_type { u64 v; } own_c23 = { b23 }; tell(own_c23.v);
  } goto *steps[*p++];
  at24: {
    u64 a24 = x; lend(&a24);
    u64 b24 = item_b24(a24);
    struct own_c24_type { u64 v; } own_c24 = { b24 }; tell(own_c24.v);
  } goto *steps[*p++];
  at25: {
    u64 a25 = x; lend(&a25);
    u64 b25 = item_b25(a25);
    struct own_c25_type { u64 v; } own_c25 = { b25 }; tell(own_c25.v);
  } goto *steps[*p++];
  at26: {
    u64 a26 = x; lend(&a26);
    u64 b26 = item_b26(a26);
    struct own_c26_type { u64 v; } own_c26 = { b26 }; tell(own_c26.v);
  } goto *steps[*p++];
  at27: {
    u64 a27 = x; lend(&a27);
    u64 b27 = item_b27(a27);
    struct own_c27_type { u64 v; } own_c27 = { b27 }; tell(own_c27.v);
  } goto *steps[*p++];
  at28: {
    u64 a28 = x; lend(&a28);
    u64 b28 = item_b28(a28);
    struct own_c28_type { u64 v; } own_c28 = { b28 }; tell(own_c28.v);
  } goto *steps[*p++];
  at29: {
    u64 a29 = x; lend(&a29);
    u64 b29 = item_b29(a29);
    struct own_c29_type { u64 v; } own_c29 = { b29 }; tell(own_c29.v);
  } goto *steps[*p++];
  at30: {
    u64 a30 = x; lend(&a30);
    u64 b30 = item_b30(a30);
    struct own_c30_type { u64 v; } own_c30 = { b30 }; tell(own_c30.v);
  } goto *steps[*p++];
  at31: {
    u64 a31 = x; lend(&a31);
    u64 b31 = item_b31(a31);
    struct own_c31_type { u64 v; } own_c31 = { b31 }; tell(own_c31.v);
  } goto *steps[*p++];
  at32: {
    u64 a32 = x; lend(&a32);
    u64 b32 = item_b32(a32);
    struct own_c32_type { u64 v; } own_c32 = { b32 }; tell(own_c32.v);
  } goto *steps[*p++];
  at33: {
    u64 a33 = x; lend(&a33);
    u64 b33 = item_b33(a33);
    struct own_c33_type { u64 v; } own_c33 = { b33 }; tell(own_c33.v);
  } goto *steps[*p++];
  at34: {
    u64 a34 = x; lend(&a34);
    u64 b34 = item_b34(a34);
    struct own_c34_type { u64 v; } own_c34 = { b34 }; tell(own_c34.v);
  } goto *steps[*p++];
  at35: {
    u64 a35 = x; lend(&a35);
    u64 b35 = item_b35(a35);
    struct own_c35_type { u64 v; } own_c35 = { b35 }; tell(own_c35.v);
  } goto *steps[*p++];
  at36: {
    u64 a36 = x; lend(&a36);
    u64 b36 = item_b36(a36);
    struct own_c36_type { u64 v; } own_c36 = { b36 }; tell(own_c36.v);
  } goto *steps[*p++];
  at37: {
    u64 a37 = x; lend(&a37);
    u64 b37 = item_b37(a37);
    struct own_c37_type { u64 v; } own_c37 = { b37 }; tell(own_c37.v);
  } goto *steps[*p++];
  at38: {
    u64 a38 = x; lend(&a38);
    u64 b38 = item_b38(a38);
    struct own_c38_type { u64 v; } own_c38 = { b38 }; tell(own_c38.v);
  } goto *steps[*p++];
  at39: {
    u64 a39 = x; lend(&a39);
    u64 b39 = item_b39(a39);
    struct own_c39_type { u64 v; } own_c39 = { b39 }; tell(own_c39.v);
  } goto *steps[*p++];
  at40: {
    u64 a40 = x; lend(&a40);
    u64 b40 = item_b40(a40);
    struct own_c40_type { u64 v; } own_c40 = { b40 }; tell(own_c40.v);
  } goto *steps[*p++];
  at41: {
    u64 a41 = x; lend(&a41);
    u64 b41 = item_b41(a41);
    struct own_c41_type { u64 v; } own_c41 = { b41 }; tell(own_c41.v);
  } goto *steps[*p++];
  at42: {
    u64 a42 = x; lend(&a42);
    u64 b42 = item_b42(a42);
    struct own_c42_type { u64 v; } own_c42 = { b42 }; tell(own_c42.v);
  } goto *steps[*p++];
  at43: {
    u64 a43 = x; lend(&a43);
    u64 b43 = item_b43(a43);
    struct own_c43_type { u64 v; } own_c43 = { b43 }; tell(own_c43.v);
  } goto *steps[*p++];
  at44: {
    u64 a44 = x; lend(&a44);
    u64 b44 = item_b44(a44);
    struct own_c44_type { u64 v; } own_c44 = { b44 }; tell(own_c44.v);
  } goto *steps[*p++];
  at45: {
    u64 a45 = x; lend(&a45);
    u64 b45 = item_b45(a45);
    struct own_c45_type { u64 v; } own_c45 = { b45 }; tell(own_c45.v);
  } goto *steps[*p++];
  at46: {
    u64 a46 = x; lend(&a46);
    u64 b46 = item_b46(a46);
    struct own_c46_type { u64 v; } own_c46 = { b46 }; tell(own_c46.v);
  } goto *steps[*p++];
  at47: {
    u64 a47 = x; lend(&a47);
    u64 b47 = item_b47(a47);
    struct own_c47_type { u64 v; } own_c47 = { b47 }; tell(own_c47.v);
  } goto *steps[*p++];
  at48: {
    u64 a48 = x; lend(&a48);
    u64 b48 = item_b48(a48);
    struct own_c48_type { u64 v; } own_c48 = { b48 }; tell(own_c48.v);
  } goto *steps[*p++];
  at49: {
    u64 a49 = x; lend(&a49);
    u64 b49 = item_b49(a49);
    struct own_c49_type { u64 v; } own_c49 = { b49 }; tell(own_c49.v);
  } goto *steps[*p++];
  at50: {
    u64 a50 = x; lend(&a50);
    u64 b50 = item_b50(a50);
    struct own_c50_type { u64 v; } own_c50 = { b50 }; tell(own_c50.v);
  } goto *steps[*p++];
  at51: {
    u64 a51 = x; lend(&a51);
    u64 b51 = item_b51(a51);
    struct own_c51_type { u64 v; } own_c51 = { b51 }; tell(own_c51.v);
  } goto *steps[*p++];
  at52: {
    u64 a52 = x; lend(&a52);
    u64 b52 = item_b52(a52);
    struct own_c52_type { u64 v; } own_c52 = { b52 }; tell(own_c52.v);
  } goto *steps[*p++];
  at53: {
    u64 a53 = x; lend(&a53);
    u64 b53 = item_b53(a53);
    struct own_c53_type { u64 v; } own_c53 = { b53 }; tell(own_c53.v);
  } goto *steps[*p++];
  at54: {
    u64 a54 = x; lend(&a54);
    u64 b54 = item_b54(a54);
    struct own_c54_type { u64 v; } own_c54 = { b54 }; tell(own_c54.v);
  } goto *steps[*p++];
  at55: {
    u64 a55 = x; lend(&a55);
    u64 b55 = item_b55(a55);
    struct own_c55_type { u64 v; } own_c55 = { b55 }; tell(own_c55.v);
  } goto *steps[*p++];
  at56: {
    u64 a56 = x; lend(&a56);
    u64 b56 = item_b56(a56);
    struct own_c56_type { u64 v; } own_c56 = { b56 }; tell(own_c56.v);
  } goto *steps[*p++];
  at57: {
    u64 a57 = x; lend(&a57);
    u64 b57 = item_b57(a57);
    struct own_c57_type { u64 v; } own_c57 = { b57 }; tell(own_c57.v);
  } goto *steps[*p++];
  at58: {
    u64 a58 = x; lend(&a58);
    u64 b58 = item_b58(a58);
    struct own_c58_type { u64 v; } own_c58 = { b58 }; tell(own_c58.v);
  } goto *steps[*p++];
  at59: {
    u64 a59 = x; lend(&a59);
    u64 b59 = item_b59(a59);
    struct own_c59_type { u64 v; } own_c59 = { b59 }; tell(own_c59.v);
  } goto *steps[*p++];
  at60: {
    u64 a60 = x; lend(&a60);
    u64 b60 = item_b60(a60);
    struct own_c60_type { u64 v; } own_c60 = { b60 }; tell(own_c60.v);
  } goto *steps[*p++];
  at61: {
    u64 a61 = x; lend(&a61);
    u64 b61 = item_b61(a61);
    struct own_c61_type { u64 v; } own_c61 = { b61 }; tell(own_c61.v);
  } goto *steps[*p++];
  at62: {
    u64 a62 = x; lend(&a62);
    u64 b62 = item_b62(a62);
    struct own_c62_type { u64 v; } own_c62 = { b62 }; tell(own_c62.v);
  } goto *steps[*p++];
  at63: {
    u64 a63 = x; lend(&a63);
    u64 b63 = item_b63(a63);
    struct own_c63_type { u64 v; } own_c63 = { b63 }; tell(own_c63.v);
  } goto *steps[*p++];
  at64: {
    u64 a64 = x; lend(&a64);
    u64 b64 = item_b64(a64);
    struct own_c64_type { u64 v; } own_c64 = { b64 }; tell(own_c64.v);
  } goto *steps[*p++];
  at65: {
    u64 a65 = x; lend(&a65);
    u64 b65 = item_b65(a65);
    struct own_c65_type { u64 v; } own_c65 = { b65 }; tell(own_c65.v);
  } goto *steps[*p++];
  at66: {
    u64 a66 = x; lend(&a66);
    u64 b66 = item_b66(a66);
    struct own_c66_type { u64 v; } own_c66 = { b66 }; tell(own_c66.v);
  } goto *steps[*p++];
  at67: {
    u64 a67 = x; lend(&a67);
    u64 b67 = item_b67(a67);
    struct own_c67_type { u64 v; } own_c67 = { b67 }; tell(own_c67.v);
  } goto *steps[*p++];
  at68: {
    u64 a68 = x; lend(&a68);
    u64 b68 = item_b68(a68);
    struct own_c68_type { u64 v; } own_c68 = { b68 }; tell(own_c68.v);
  } goto *steps[*p++];
  at69: {
    u64 a69 = x; lend(&a69);
    u64 b69 = item_b69(a69);
    struct own_c69_type { u64 v; } own_c69 = { b69 }; tell(own_c69.v);
  } goto *steps[*p++];
  at70: {
    u64 a70 = x; lend(&a70);
    u64 b70 = item_b70(a70);
    struct own_c70_type { u64 v; } own_c70 = { b70 }; tell(own_c70.v);
  } goto *steps[*p++];
  at71: {
    u64 a71 = x; lend(&a71);
    u64 b71 = item_b71(a71);
    struct own_c71_type { u64 v; } own_c71 = { b71 }; tell(own_c71.v);
  } goto *steps[*p++];
  at72: {
    u64 a72 = x; lend(&a72);
    u64 b72 = item_b72(a72);
    struct own_c72_type { u64 v; } own_c72 = { b72 }; tell(own_c72.v);
  } goto *steps[*p++];
  at73: {
    u64 a73 = x; lend(&a73);
    u64 b73 = item_b73(a73);
    struct own_c73_type { u64 v; } own_c73 = { b73 }; tell(own_c73.v);
  } goto *steps[*p++];
  at74: {
    u64 a74 = x; lend(&a74);
    u64 b74 = item_b74(a74);
    struct own_c74_type { u64 v; } own_c74 = { b74 }; tell(own_c74.v);
  } goto *steps[*p++];
  at75: {
    u64 a75 = x; lend(&a75);
    u64 b75 = item_b75(a75);
    struct own_c75_type { u64 v; } own_c75 = { b75 }; tell(own_c75.v);
  } goto *steps[*p++];
  at76: {
    u64 a76 = x; lend(&a76);
    u64 b76 = item_b76(a76);
    struct own_c76_type { u64 v; } own_c76 = { b76 }; tell(own_c76.v);
  } goto *steps[*p++];
  at77: {
    u64 a77 = x; lend(&a77);
    u64 b77 = item_b77(a77);
    struct own_c77_type { u64 v; } own_c77 = { b77 }; tell(own_c77.v);
  } goto *steps[*p++];
  at78: {
    u64 a78 = x; lend(&a78);
    u64 b78 = item_b78(a78);
    struct own_c78_type { u64 v; } own_c78 = { b78 }; tell(own_c78.v);
  } goto *steps[*p++];
  at79: {
    u64 a79 = x; lend(&a79);
    u64 b79 = item_b79(a79);
    struct own_c79_type { u64 v; } own_c79 = { b79 }; tell(own_c79.v);
  } goto *steps[*p++];
  at80: {
    u64 a80 = x; lend(&a80);
    u64 b80 = item_b80(a80);
    struct own_c80_type { u64 v; } own_c80 = { b80 }; tell(own_c80.v);
  } goto *steps[*p++];
  at81: {
    u64 a81 = x; lend(&a81);
    u64 b81 = item_b81(a81);
    struct own_c81_type { u64 v; } own_c81 = { b81 }; tell(own_c81.v);
  } goto *steps[*p++];
  at82: {
    u64 a82 = x; lend(&a82);
    u64 b82 = item_b82(a82);
    struct own_c82_type { u64 v; } own_c82 = { b82 }; tell(own_c82.v);
  } goto *steps[*p++];
  at83: {
    u64 a83 = x; lend(&a83);
    u64 b83 = item_b83(a83);
    struct own_c83_type { u64 v; } own_c83 = { b83 }; tell(own_c83.v);
  } goto *steps[*p++];
  at84: {
    u64 a84 = x; lend(&a84);
    u64 b84 = item_b84(a84);
    struct own_c84_type { u64 v; } own_c84 = { b84 }; tell(own_c84.v);
  } goto *steps[*p++];
  at85: {
    u64 a85 = x; lend(&a85);
    u64 b85 = item_b85(a85);
    struct own_c85_type { u64 v; } own_c85 = { b85 }; tell(own_c85.v);
  } goto *steps[*p++];
  at86: {
    u64 a86 = x; lend(&a86);
    u64 b86 = item_b86(a86);
    struct own_c86_type { u64 v; } own_c86 = { b86 }; tell(own_c86.v);
  } goto *steps[*p++];
  at87: {
    u64 a87 = x; lend(&a87);
    u64 b87 = item_b87(a87);
    struct own_c87_type { u64 v; } own_c87 = { b87 }; tell(own_c87.v);
  } goto *steps[*p++];
  at88: {
    u64 a88 = x; lend(&a88);
    u64 b88 = item_b88(a88);
    struct own_c88_type { u64 v; } own_c88 = { b88 }; tell(own_c88.v);
  } goto *steps[*p++];
  at89: {
    u64 a89 = x; lend(&a89);
    u64 b89 = item_b89(a89);
    struct own_c89_type { u64 v; } own_c89 = { b89 }; tell(own_c89.v);
  } goto *steps[*p++];
  at90: {
    u64 a90 = x; lend(&a90);
    u64 b90 = item_b90(a90);
    struct own_c90_type { u64 v; } own_c90 = { b90 }; tell(own_c90.v);
  } goto *steps[*p++];
  at91: {
    u64 a91 = x; lend(&a91);
    u64 b91 = item_b91(a91);
    struct own_c91_type { u64 v; } own_c91 = { b91 }; tell(own_c91.v);
  } goto *steps[*p++];
  at92: {
    u64 a92 = x; lend(&a92);
    u64 b92 = item_b92(a92);
    struct own_c92_type { u64 v; } own_c92 = { b92 }; tell(own_c92.v);
  } goto *steps[*p++];
  at93: {
    u64 a93 = x; lend(&a93);
    u64 b93 = item_b93(a93);
    struct own_c93_type { u64 v; } own_c93 = { b93 }; tell(own_c93.v);
  } goto *steps[*p++];
  at94: {
    u64 a94 = x; lend(&a94);
    u64 b94 = item_b94(a94);
    struct own_c94_type { u64 v; } own_c94 = { b94 }; tell(own_c94.v);
  } goto *steps[*p++];
  at95: {
    u64 a95 = x; lend(&a95);
    u64 b95 = item_b95(a95);
    struct own_c95_type { u64 v; } own_c95 = { b95 }; tell(own_c95.v);
  } goto *steps[*p++];
  at96: {
    u64 a96 = x; lend(&a96);
    u64 b96 = item_b96(a96);
    struct own_c96_type { u64 v; } own_c96 = { b96 }; tell(own_c96.v);
  } goto *steps[*p++];
  at97: {
    u64 a97 = x; lend(&a97);
    u64 b97 = item_b97(a97);
    struct own_c97_type { u64 v; } own_c97 = { b97 }; tell(own_c97.v);
  } goto *steps[*p++];
  at98: {
    u64 a98 = x; lend(&a98);
    u64 b98 = item_b98(a98);
    struct own_c98_type { u64 v; } own_c98 = { b98 }; tell(own_c98.v);
  } goto *steps[*p++];
  at99: {
    u64 a99 = x; lend(&a99);
    u64 b99 = item_b99(a99);
    struct own_c99_type { u64 v; } own_c99 = { b99 }; tell(own_c99.v);
  } goto *steps[*p++];
  at100: {
    u64 a100 = x; lend(&a100);
    u64 b100 = item_b100(a100);
    struct own_c100_type { u64 v; } own_c100 = { b100 }; tell(own_c100.v);
  } goto *steps[*p++];
  at101: {
    u64 a101 = x; lend(&a101);
    u64 b101 = item_b101(a101);
    struct own_c101_type { u64 v; } own_c101 = { b101 }; tell(own_c101.v);
  } goto *steps[*p++];
  at102: {
    u64 a102 = x; lend(&a102);
    u64 b102 = item_b102(a102);
    struct own_c102_type { u64 v; } own_c102 = { b102 }; tell(own_c102.v);
  } goto *steps[*p++];
  at103: {
    u64 a103 = x; lend(&a103);
    u64 b103 = item_b103(a103);
    struct own_c103_type { u64 v; } own_c103 = { b103 }; tell(own_c103.v);
  } goto *steps[*p++];
  at104: {
    u64 a104 = x; lend(&a104);
    u64 b104 = item_b104(a104);
    struct own_c104_type { u64 v; } own_c104 = { b104 }; tell(own_c104.v);
  } goto *steps[*p++];
  at105: {
    u64 a105 = x; lend(&a105);
    u64 b105 = item_b105(a105);
    struct own_c105_type { u64 v; } own_c105 = { b105 }; tell(own_c105.v);
  } goto *steps[*p++];
  at106: {
    u64 a106 = x; lend(&a106);
    u64 b106 = item_b106(a106);
    struct own_c106_type { u64 v; } own_c106 = { b106 }; tell(own_c106.v);
  } goto *steps[*p++];
  at107: {
    u64 a107 = x; lend(&a107);
    u64 b107 = item_b107(a107);
    struct own_c107_type { u64 v; } own_c107 = { b107 }; tell(own_c107.v);
  } goto *steps[*p++];
  at108: {
    u64 a108 = x; lend(&a108);
    u64 b108 = item_b108(a108);
    struct own_c108_type { u64 v; } own_c108 = { b108 }; tell(own_c108.v);
  } goto *steps[*p++];
  at109: {
    u64 a109 = x; lend(&a109);
    u64 b109 = item_b109(a109);
    struct own_c109_type { u64 v; } own_c109 = { b109 }; tell(own_c109.v);
  } goto *steps[*p++];
  at110: {
    u64 a110 = x; lend(&a110);
    u64 b110 = item_b110(a110);
    struct own_c110_type { u64 v; } own_c110 = { b110 }; tell(own_c110.v);
  } goto *steps[*p++];
  at111: {
    u64 a111 = x; lend(&a111);
    u64 b111 = item_b111(a111);
    struct own_c111_type { u64 v; } own_c111 = { b111 }; tell(own_c111.v);
  } goto *steps[*p++];
  at112: {
    u64 a112 = x; lend(&a112);
    u64 b112 = item_b112(a112);
    struct own_c112_type { u64 v; } own_c112 = { b112 }; tell(own_c112.v);
  } goto *steps[*p++];
  at113: {
    u64 a113 = x; lend(&a113);
    u64 b113 = item_b113(a113);
    struct own_c113_type { u64 v; } own_c113 = { b113 }; tell(own_c113.v);
  } goto *steps[*p++];
  at114: {
    u64 a114 = x; lend(&a114);
    u64 b114 = item_b114(a114);
    struct own_c114_type { u64 v; } own_c114 = { b114 }; tell(own_c114.v);
  } goto *steps[*p++];
  at115: {
    u64 a115 = x; lend(&a115);
    u64 b115 = item_b115(a115);
    struct own_c115_type { u64 v; } own_c115 = { b115 }; tell(own_c115.v);
  } goto *steps[*p++];
  at116: {
    u64 a116 = x; lend(&a116);
    u64 b116 = item_b116(a116);
    struct own_c116_type { u64 v; } own_c116 = { b116 }; tell(own_c116.v);
  } goto *steps[*p++];
  at117: {
    u64 a117 = x; lend(&a117);
    u64 b117 = item_b117(a117);
    struct own_c117_type { u64 v; } own_c117 = { b117 }; tell(own_c117.v);
  } goto *steps[*p++];
  at118: {
    u64 a118 = x; lend(&a118);
    u64 b118 = item_b118(a118);
    struct own_c118_type { u64 v; } own_c118 = { b118 }; tell(own_c118.v);
  } goto *steps[*p++];
  at119: {
    u64 a119 = x; lend(&a119);
    u64 b119 = item_b119(a119);
    struct own_c119_type { u64 v; } own_c119 = { b119 }; tell(own_c119.v);
  } goto *steps[*p++];
  at120: {
    u64 a120 = x; lend(&a120);
    u64 b120 = item_b120(a120);
    struct own_c120_type { u64 v; } own_c120 = { b120 }; tell(own_c120.v);
  } goto *steps[*p++];
  at121: {
    u64 a121 = x; lend(&a121);
    u64 b121 = item_b121(a121);
    struct own_c121_type { u64 v; } own_c121 = { b121 }; tell(own_c121.v);
  } goto *steps[*p++];
  at122: {
    u64 a122 = x; lend(&a122);
    u64 b122 = item_b122(a122);
    struct own_c122_type { u64 v; } own_c122 = { b122 }; tell(own_c122.v);
  } goto *steps[*p++];
  at123: {
    u64 a123 = x; lend(&a123);
    u64 b123 = item_b123(a123);
    struct own_c123_type { u64 v; } own_c123 = { b123 }; tell(own_c123.v);
  } goto *steps[*p++];
  at124: {
    u64 a124 = x; lend(&a124);
    u64 b124 = item_b124(a124);
    struct own_c124_type { u64 v; } own_c124 = { b124 }; tell(own_c124.v);
  } goto *steps[*p++];
  at125: {
    u64 a125 = x; lend(&a125);
    u64 b125 = item_b125(a125);
    struct own_c125_type { u64 v; } own_c125 = { b125 }; tell(own_c125.v);
  } goto *steps[*p++];
  at126: {
    u64 a126 = x; lend(&a126);
    u64 b126 = item_b126(a126);
    struct own_c126_type { u64 v; } own_c126 = { b126 }; tell(own_c126.v);
  } goto *steps[*p++];
  at127: {
    u64 a127 = x; lend(&a127);
    u64 b127 = item_b127(a127);
    struct own_c127_type { u64 v; } own_c127 = { b127 }; tell(own_c127.v);
  } goto *steps[*p++];
  at128: {
    u64 a128 = x; lend(&a128);
    u64 b128 = item_b128(a128);
    struct own_c128_type { u64 v; } own_c128 = { b128 }; tell(own_c128.v);
  } goto *steps[*p++];
  at129: {
    u64 a129 = x; lend(&a129);
    u64 b129 = item_b129(a129);
    struct own_c129_type { u64 v; } own_c129 = { b129 }; tell(own_c129.v);
  } goto *steps[*p++];
  at130: {
    u64 a130 = x; lend(&a130);
    u64 b130 = item_b130(a130);
    struct own_c130_type { u64 v; } own_c130 = { b130 }; tell(own_c130.v);
  } goto *steps[*p++];
  at131: {
    u64 a131 = x; lend(&a131);
    u64 b131 = item_b131(a131);
    struct own_c131_type { u64 v; } own_c131 = { b131 }; tell(own_c131.v);
  } goto *steps[*p++];
  at132: {
    u64 a132 = x; lend(&a132);
    u64 b132 = item_b132(a132);
    struct own_c132_type { u64 v; } own_c132 = { b132 }; tell(own_c132.v);
  } goto *steps[*p++];
  at133: {
    u64 a133 = x; lend(&a133);
    u64 b133 = item_b133(a133);
    struct own_c133_type { u64 v; } own_c133 = { b133 }; tell(own_c133.v);
  } goto *steps[*p++];
  at134: {
    u64 a134 = x; lend(&a134);
    u64 b134 = item_b134(a134);
    struct own_c134_type { u64 v; } own_c134 = { b134 }; tell(own_c134.v);
  } goto *steps[*p++];
  at135: {
    u64 a135 = x; lend(&a135);
    u64 b135 = item_b135(a135);
    struct own_c135_type { u64 v; } own_c135 = { b135 }; tell(own_c135.v);
  } goto *steps[*p++];
  at136: {
    u64 a136 = x; lend(&a136);
    u64 b136 = item_b136(a136);
    struct own_c136_type { u64 v; } own_c136 = { b136 }; tell(own_c136.v);
  } goto *steps[*p++];
  at137: {
    u64 a137 = x; lend(&a137);
    u64 b137 = item_b137(a137);
    struct own_c137_type { u64 v; } own_c137 = { b137 }; tell(own_c137.v);
  } goto *steps[*p++];
  at138: {
    u64 a138 = x; lend(&a138);
    u64 b138 = item_b138(a138);
    struct own_c138_type { u64 v; } own_c138 = { b138 }; tell(own_c138.v);
  } goto *steps[*p++];
  at139: {
    u64 a139 = x; lend(&a139);
    u64 b139 = item_b139(a139);
    struct own_c139_type { u64 v; } own_c139 = { b139 }; tell(own_c139.v);
  } goto *steps[*p++];
  at140: {
    u64 a140 = x; lend(&a140);
    u64 b140 = item_b140(a140);
    struct own_c140_type { u64 v; } own_c140 = { b140 }; tell(own_c140.v);
  } goto *steps[*p++];
  at141: {
    u64 a141 = x; lend(&a141);
    u64 b141 = item_b141(a141);
    struct own_c141_type { u64 v; } own_c141 = { b141 }; tell(own_c141.v);
  } goto *steps[*p++];
  at142: {
    u64 a142 = x; lend(&a142);
    u64 b142 = item_b142(a142);
    struct own_c142_type { u64 v; } own_c142 = { b142 }; tell(own_c142.v);
  } goto *steps[*p++];
  at143: {
    u64 a143 = x; lend(&a143);
    u64 b143 = item_b143(a143);
    struct own_c143_type { u64 v; } own_c143 = { b143 }; tell(own_c143.v);
  } goto *steps[*p++];
  at144: {
    u64 a144 = x; lend(&a144);
    u64 b144 = item_b144(a144);
    struct own_c144_type { u64 v; } own_c144 = { b144 }; tell(own_c144.v);
  } goto *steps[*p++];
  at145: {
    u64 a145 = x; lend(&a145);
    u64 b145 = item_b145(a145);
    struct own_c145_type { u64 v; } own_c145 = { b145 }; tell(own_c145.v);
  } goto *steps[*p++];
  at146: {
    u64 a146 = x; lend(&a146);
    u64 b146 = item_b146(a146);
    struct own_c146_type { u64 v; } own_c146 = { b146 }; tell(own_c146.v);
  } goto *steps[*p++];
  at147: {
    u64 a147 = x; lend(&a147);
    u64 b147 = item_b147(a147);
    struct own_c147_type { u64 v; } own_c147 = { b147 }; tell(own_c147.v);
  } goto *steps[*p++];
  at148: {
    u64 a148 = x; lend(&a148);
    u64 b148 = item_b148(a148);
    struct own_c148_type { u64 v; } own_c148 = { b148 }; tell(own_c148.v);
  } goto *steps[*p++];
  at149: {
    u64 a149 = x; lend(&a149);
    u64 b149 = item_b149(a149);
    struct own_c149_type { u64 v; } own_c149 = { b149 }; tell(own_c149.v);
  } goto *steps[*p++];
  at150: {
    u64 a150 = x; lend(&a150);
    u64 b150 = item_b150(a150);
    struct own_c150_type { u64 v; } own_c150 = { b150 }; tell(own_c150.v);
  } goto *steps[*p++];
  at151: {
    u64 a151 = x; lend(&a151);
    u64 b151 = item_b151(a151);
    struct own_c151_type { u64 v; } own_c151 = { b151 }; tell(own_c151.v);
  } goto *steps[*p++];
  at152: {
    u64 a152 = x; lend(&a152);
    u64 b152 = item_b152(a152);
    struct own_c152_type { u64 v; } own_c152 = { b152 }; tell(own_c152.v);
  } goto *steps[*p++];
  at153: {
    u64 a153 = x; lend(&a153);
    u64 b153 = item_b153(a153);
    struct own_c153_type { u64 v; } own_c153 = { b153 }; tell(own_c153.v);
  } goto *steps[*p++];
  at154: {
    u64 a154 = x; lend(&a154);
    u64 b154 = item_b154(a154);
    struct own_c154_type { u64 v; } own_c154 = { b154 }; tell(own_c154.v);
  } goto *steps[*p++];
  at155: {
    u64 a155 = x; lend(&a155);
    u64 b155 = item_b155(a155);
    struct own_c155_type { u64 v; } own_c155 = { b155 }; tell(own_c155.v);
  } goto *steps[*p++];
  at156: {
    u64 a156 = x; lend(&a156);
    u64 b156 = item_b156(a156);
    struct own_c156_type { u64 v; } own_c156 = { b156 }; tell(own_c156.v);
  } goto *steps[*p++];
  at157: {
    u64 a157 = x; lend(&a157);
    u64 b157 = item_b157(a157);
    struct own_c157_type { u64 v; } own_c157 = { b157 }; tell(own_c157.v);
  } goto *steps[*p++];
  at158: {
    u64 a158 = x; lend(&a158);
    u64 b158 = item_b158(a158);
    struct own_c158_type { u64 v; } own_c158 = { b158 }; tell(own_c158.v);
  } goto *steps[*p++];
  at159: {
    u64 a159 = x; lend(&a159);
    u64 b159 = item_b159(a159);
    struct own_c159_type { u64 v; } own_c159 = { b159 }; tell(own_c159.v);
  } goto *steps[*p++];
  at160: {
    u64 a160 = x; lend(&a160);
    u64 b160 = item_b160(a160);
    struct own_c160_type { u64 v; } own_c160 = { b160 }; tell(own_c160.v);
  } goto *steps[*p++];
  at161: {
    u64 a161 = x; lend(&a161);
    u64 b161 = item_b161(a161);
    struct own_c161_type { u64 v; } own_c161 = { b161 }; tell(own_c161.v);
  } goto *steps[*p++];
  at162: {
    u64 a162 = x; lend(&a162);
    u64 b162 = item_b162(a162);
    struct own_c162_type { u64 v; } own_c162 = { b162 }; tell(own_c162.v);
  } goto *steps[*p++];
  at163: {
    u64 a163 = x; lend(&a163);
    u64 b163 = item_b163(a163);
    struct own_c163_type { u64 v; } own_c163 = { b163 }; tell(own_c163.v);
  } goto *steps[*p++];
  at164: {
    u64 a164 = x; lend(&a164);
    u64 b164 = item_b164(a164);
    struct own_c164_type { u64 v; } own_c164 = { b164 }; tell(own_c164.v);
  } goto *steps[*p++];
  at165: {
    u64 a165 = x; lend(&a165);
    u64 b165 = item_b165(a165);
    struct own_c165_type { u64 v; } own_c165 = { b165 }; tell(own_c165.v);
  } goto *steps[*p++];
  at166: {
    u64 a166 = x; lend(&a166);
    u64 b166 = item_b166(a166);
    struct own_c166_type { u64 v; } own_c166 = { b166 }; tell(own_c166.v);
  } goto *steps[*p++];
  at167: {
    u64 a167 = x; lend(&a167);
    u64 b167 = item_b167(a167);
    struct own_c167_type { u64 v; } own_c167 = { b167 }; tell(own_c167.v);
  } goto *steps[*p++];
  at168: {
    u64 a168 = x; lend(&a168);
    u64 b168 = item_b168(a168);
    struct own_c168_type { u64 v; } own_c168 = { b168 }; tell(own_c168.v);
  } goto *steps[*p++];
  at169: {
    u64 a169 = x; lend(&a169);
    u64 b169 = item_b169(a169);
    struct own_c169_type { u64 v; } own_c169 = { b169 }; tell(own_c169.v);
  } goto *steps[*p++];
  at170: {
    u64 a170 = x; lend(&a170);
    u64 b170 = item_b170(a170);
    struct own_c170_type { u64 v; } own_c170 = { b170 }; tell(own_c170.v);
  } goto *steps[*p++];
  at171: {
    u64 a171 = x; lend(&a171);
    u64 b171 = item_b171(a171);
    struct own_c171_type { u64 v; } own_c171 = { b171 }; tell(own_c171.v);
  } goto *steps[*p++];
  at172: {
    u64 a172 = x; lend(&a172);
    u64 b172 = item_b172(a172);
    struct own_c172_type { u64 v; } own_c172 = { b172 }; tell(own_c172.v);
  } goto *steps[*p++];
  at173: {
    u64 a173 = x; lend(&a173);
    u64 b173 = item_b173(a173);
    struct own_c173_type { u64 v; } own_c173 = { b173 }; tell(own_c173.v);
  } goto *steps[*p++];
  at174: {
    u64 a174 = x; lend(&a174);
    u64 b174 = item_b174(a174);
    struct own_c174_type { u64 v; } own_c174 = { b174 }; tell(own_c174.v);
  } goto *steps[*p++];
  at175: {
    u64 a175 = x; lend(&a175);
    u64 b175 = item_b175(a175);
    struct own_c175_type { u64 v; } own_c175 = { b175 }; tell(own_c175.v);
  } goto *steps[*p++];
  at176: {
    u64 a176 = x; lend(&a176);
    u64 b176 = item_b176(a176);
    struct own_c176_type { u64 v; } own_c176 = { b176 }; tell(own_c176.v);
  } goto *steps[*p++];
  at177: {
    u64 a177 = x; lend(&a177);
    u64 b177 = item_b177(a177);
    struct own_c177_type { u64 v; } own_c177 = { b177 }; tell(own_c177.v);
  } goto *steps[*p++];
  at178: {
    u64 a178 = x; lend(&a178);
    u64 b178 = item_b178(a178);
    struct own_c178_type { u64 v; } own_c178 = { b178 }; tell(own_c178.v);
  } goto *steps[*p++];
  at179: {
    u64 a179 = x; lend(&a179);
    u64 b179 = item_b179(a179);
    struct own_c179_type { u64 v; } own_c179 = { b179 }; tell(own_c179.v);
  } goto *steps[*p++];
  at180: {
    u64 a180 = x; lend(&a180);
    u64 b180 = item_b180(a180);
    struct own_c180_type { u64 v; } own_c180 = { b180 }; tell(own_c180.v);
  } goto *steps[*p++];
  at181: {
    u64 a181 = x; lend(&a181);
    u64 b181 = item_b181(a181);
    struct own_c181_type { u64 v; } own_c181 = { b181 }; tell(own_c181.v);
  } goto *steps[*p++];
  at182: {
    u64 a182 = x; lend(&a182);
    u64 b182 = item_b182(a182);
    struct own_c182_type { u64 v; } own_c182 = { b182 }; tell(own_c182.v);
  } goto *steps[*p++];
  at183: {
    u64 a183 = x; lend(&a183);
    u64 b183 = item_b183(a183);
    struct own_c183_type { u64 v; } own_c183 = { b183 }; tell(own_c183.v);
  } goto *steps[*p++];
  at184: {
    u64 a184 = x; lend(&a184);
    u64 b184 = item_b184(a184);
    struct own_c184_type { u64 v; } own_c184 = { b184 }; tell(own_c184.v);
  } goto *steps[*p++];
  at185: {
    u64 a185 = x; lend(&a185);
    u64 b185 = item_b185(a185);
    struct own_c185_type { u64 v; } own_c185 = { b185 }; tell(own_c185.v);
  } goto *steps[*p++];
  at186: {
    u64 a186 = x; lend(&a186);
    u64 b186 = item_b186(a186);
    struct own_c186_type { u64 v; } own_c186 = { b186 }; tell(own_c186.v);
  } goto *steps[*p++];
  at187: {
    u64 a187 = x; lend(&a187);
    u64 b187 = item_b187(a187);
    struct own_c187_type { u64 v; } own_c187 = { b187 }; tell(own_c187.v);
  } goto *steps[*p++];
  at188: {
    u64 a188 = x; lend(&a188);
    u64 b188 = item_b188(a188);
    struct own_c188_type { u64 v; } own_c188 = { b188 }; tell(own_c188.v);
  } goto *steps[*p++];
  at189: {
    u64 a189 = x; lend(&a189);
    u64 b189 = item_b189(a189);
    struct own_c189_type { u64 v; } own_c189 = { b189 }; tell(own_c189.v);
  } goto *steps[*p++];
  at190: {
    u64 a190 = x; lend(&a190);
    u64 b190 = item_b190(a190);
    struct own_c190_type { u64 v; } own_c190 = { b190 }; tell(own_c190.v);
  } goto *steps[*p++];
  at191: {
    u64 a191 = x; lend(&a191);
    u64 b191 = item_b191(a191);
    struct own_c191_type { u64 v; } own_c191 = { b191 }; tell(own_c191.v);
  } goto *steps[*p++];
  at192: {
    u64 a192 = x; lend(&a192);
    u64 b192 = item_b192(a192);
    struct own_c192_type { u64 v; } own_c192 = { b192 }; tell(own_c192.v);
  } goto *steps[*p++];
  at193: {
    u64 a193 = x; lend(&a193);
    u64 b193 = item_b193(a193);
    struct own_c193_type { u64 v; } own_c193 = { b193 }; tell(own_c193.v);
  } goto *steps[*p++];
  at194: {
    u64 a194 = x; lend(&a194);
    u64 b194 = item_b194(a194);
    struct own_c194_type { u64 v; } own_c194 = { b194 }; tell(own_c194.v);
  } goto *steps[*p++];
  at195: {
    u64 a195 = x; lend(&a195);
    u64 b195 = item_b195(a195);
    struct own_c195_type { u64 v; } own_c195 = { b195 }; tell(own_c195.v);
  } goto *steps[*p++];
  at196: {
    u64 a196 = x; lend(&a196);
    u64 b196 = item_b196(a196);
    struct own_c196_type { u64 v; } own_c196 = { b196 }; tell(own_c196.v);
  } goto *steps[*p++];
  at197: {
    u64 a197 = x; lend(&a197);
    u64 b197 = item_b197(a197);
    struct own_c197_type { u64 v; } own_c197 = { b197 }; tell(own_c197.v);
  } goto *steps[*p++];
  at198: {
    u64 a198 = x; lend(&a198);
    u64 b198 = item_b198(a198);
    struct own_c198_type { u64 v; } own_c198 = { b198 }; tell(own_c198.v);
  } goto *steps[*p++];
  at199: {
    u64 a199 = x; lend(&a199);
    u64 b199 = item_b199(a199);
    struct own_c199_type { u64 v; } own_c199 = { b199 }; tell(own_c199.v);
  } goto *steps[*p++];
  at200: {
    u64 a200 = x; lend(&a200);
    u64 b200 = item_b200(a200);
    struct own_c200_type { u64 v; } own_c200 = { b200 }; tell(own_c200.v);
  } goto *steps[*p++];
  at201: {
    u64 a201 = x; lend(&a201);
    u64 b201 = item_b201(a201);
    struct own_c201_type { u64 v; } own_c201 = { b201 }; tell(own_c201.v);
  } goto *steps[*p++];
  at202: {
    u64 a202 = x; lend(&a202);
    u64 b202 = item_b202(a202);
    struct own_c202_type { u64 v; } own_c202 = { b202 }; tell(own_c202.v);
  } goto *steps[*p++];
  at203: {
    u64 a203 = x; lend(&a203);
    u64 b203 = item_b203(a203);
    struct own_c203_type { u64 v; } own_c203 = { b203 }; tell(own_c203.v);
  } goto *steps[*p++];
  at204: {
    u64 a204 = x; lend(&a204);
    u64 b204 = item_b204(a204);
    struct own_c204_type { u64 v; } own_c204 = { b204 }; tell(own_c204.v);
  } goto *steps[*p++];
  at205: {
    u64 a205 = x; lend(&a205);
    u64 b205 = item_b205(a205);
    struct own_c205_type { u64 v; } own_c205 = { b205 }; tell(own_c205.v);
  } goto *steps[*p++];
  at206: {
    u64 a206 = x; lend(&a206);
    u64 b206 = item_b206(a206);
    struct own_c206_type { u64 v; } own_c206 = { b206 }; tell(own_c206.v);
  } goto *steps[*p++];
  at207: {
    u64 a207 = x; lend(&a207);
    u64 b207 = item_b207(a207);
    struct own_c207_type { u64 v; } own_c207 = { b207 }; tell(own_c207.v);
  } goto *steps[*p++];
  at208: {
    u64 a208 = x; lend(&a208);
    u64 b208 = item_b208(a208);
    struct own_c208_type { u64 v; } own_c208 = { b208 }; tell(own_c208.v);
  } goto *steps[*p++];
  at209: {
    u64 a209 = x; lend(&a209);
    u64 b209 = item_b209(a209);
    struct own_c209_type { u64 v; } own_c209 = { b209 }; tell(own_c209.v);
  } goto *steps[*p++];
  at210: {
    u64 a210 = x; lend(&a210);
    u64 b210 = item_b210(a210);
    struct own_c210_type { u64 v; } own_c210 = { b210 }; tell(own_c210.v);
  } goto *steps[*p++];
  at211: {
    u64 a211 = x; lend(&a211);
    u64 b211 = item_b211(a211);
    struct own_c211_type { u64 v; } own_c211 = { b211 }; tell(own_c211.v);
  } goto *steps[*p++];
  at212: {
    u64 a212 = x; lend(&a212);
    u64 b212 = item_b212(a212);
    struct own_c212_type { u64 v; } own_c212 = { b212 }; tell(own_c212.v);
  } goto *steps[*p++];
  at213: {
    u64 a213 = x; lend(&a213);
    u64 b213 = item_b213(a213);
    struct own_c213_type { u64 v; } own_c213 = { b213 }; tell(own_c213.v);
  } goto *steps[*p++];
  at214: {
    u64 a214 = x; lend(&a214);
    u64 b214 = item_b214(a214);
    struct own_c214_type { u64 v; } own_c214 = { b214 }; tell(own_c214.v);
  } goto *steps[*p++];
  at215: {
    u64 a215 = x; lend(&a215);
    u64 b215 = item_b215(a215);
    struct own_c215_type { u64 v; } own_c215 = { b215 }; tell(own_c215.v);
  } goto *steps[*p++];
  at216: {
    u64 a216 = x; lend(&a216);
    u64 b216 = item_b216(a216);
    struct own_c216_type { u64 v; } own_c216 = { b216 }; tell(own_c216.v);
  } goto *steps[*p++];
  at217: {
    u64 a217 = x; lend(&a217);
    u64 b217 = item_b217(a217);
    struct own_c217_type { u64 v; } own_c217 = { b217 }; tell(own_c217.v);
  } goto *steps[*p++];
  at218: {
    u64 a218 = x; lend(&a218);
    u64 b218 = item_b218(a218);
    struct own_c218_type { u64 v; } own_c218 = { b218 }; tell(own_c218.v);
  } goto *steps[*p++];
  at219: {
    u64 a219 = x; lend(&a219);
    u64 b219 = item_b219(a219);
    struct own_c219_type { u64 v; } own_c219 = { b219 }; tell(own_c219.v);
  } goto *steps[*p++];
  at220: {
    u64 a220 = x; lend(&a220);
    u64 b220 = item_b220(a220);
    struct own_c220_type { u64 v; } own_c220 = { b220 }; tell(own_c220.v);
  } goto *steps[*p++];
  at221: {
    u64 a221 = x; lend(&a221);
    u64 b221 = item_b221(a221);
    struct own_c221_type { u64 v; } own_c221 = { b221 }; tell(own_c221.v);
  } goto *steps[*p++];
  at222: {
    u64 a222 = x; lend(&a222);
    u64 b222 = item_b222(a222);
    struct own_c222_type { u64 v; } own_c222 = { b222 }; tell(own_c222.v);
  } goto *steps[*p++];
  at223: {
    u64 a223 = x; lend(&a223);
    u64 b223 = item_b223(a223);
    struct own_c223_type { u64 v; } own_c223 = { b223 }; tell(own_c223.v);
  } goto *steps[*p++];
  at224: {
    u64 a224 = x; lend(&a224);
    u64 b224 = item_b224(a224);
    struct own_c224_type { u64 v; } own_c224 = { b224 }; tell(own_c224.v);
  } goto *steps[*p++];
  at225: {
    u64 a225 = x; lend(&a225);
    u64 b225 = item_b225(a225);
    struct own_c225_type { u64 v; } own_c225 = { b225 }; tell(own_c225.v);
  } goto *steps[*p++];
  at226: {
    u64 a226 = x; lend(&a226);
    u64 b226 = item_b226(a226);
    struct own_c226_type { u64 v; } own_c226 = { b226 }; tell(own_c226.v);
  } goto *steps[*p++];
  at227: {
    u64 a227 = x; lend(&a227);
    u64 b227 = item_b227(a227);
    struct own_c227_type { u64 v; } own_c227 = { b227 }; tell(own_c227.v);
  } goto *steps[*p++];
  at228: {
    u64 a228 = x; lend(&a228);
    u64 b228 = item_b228(a228);
    struct own_c228_type { u64 v; } own_c228 = { b228 }; tell(own_c228.v);
  } goto *steps[*p++];
  at229: {
    u64 a229 = x; lend(&a229);
    u64 b229 = item_b229(a229);
    struct own_c229_type { u64 v; } own_c229 = { b229 }; tell(own_c229.v);
  } goto *steps[*p++];
  at230: {
    u64 a230 = x; lend(&a230);
    u64 b230 = item_b230(a230);
    struct own_c230_type { u64 v; } own_c230 = { b230 }; tell(own_c230.v);
  } goto *steps[*p++];
  at231: {
    u64 a231 = x; lend(&a231);
    u64 b231 = item_b231(a231);
    struct own_c231_type { u64 v; } own_c231 = { b231 }; tell(own_c231.v);
  } goto *steps[*p++];
  at232: {
    u64 a232 = x; lend(&a232);
    u64 b232 = item_b232(a232);
    struct own_c232_type { u64 v; } own_c232 = { b232 }; tell(own_c232.v);
  } goto *steps[*p++];
  at233: {
    u64 a233 = x; lend(&a233);
    u64 b233 = item_b233(a233);
    struct own_c233_type { u64 v; } own_c233 = { b233 }; tell(own_c233.v);
  } goto *steps[*p++];
  at234: {
    u64 a234 = x; lend(&a234);
    u64 b234 = item_b234(a234);
    struct own_c234_type { u64 v; } own_c234 = { b234 }; tell(own_c234.v);
  } goto *steps[*p++];
  at235: {
    u64 a235 = x; lend(&a235);
    u64 b235 = item_b235(a235);
    struct own_c235_type { u64 v; } own_c235 = { b235 }; tell(own_c235.v);
  } goto *steps[*p++];
  at236: {
    u64 a236 = x; lend(&a236);
    u64 b236 = item_b236(a236);
    struct own_c236_type { u64 v; } own_c236 = { b236 }; tell(own_c236.v);
  } goto *steps[*p++];
  at237: {
    u64 a237 = x; lend(&a237);
    u64 b237 = item_b237(a237);
    struct own_c237_type { u64 v; } own_c237 = { b237 }; tell(own_c237.v);
  } goto *steps[*p++];
  at238: {
    u64 a238 = x; lend(&a238);
    u64 b238 = item_b238(a238);
    struct own_c238_type { u64 v; } own_c238 = { b238 }; tell(own_c238.v);
  } goto *steps[*p++];
  at239: {
    u64 a239 = x; lend(&a239);
    u64 b239 = item_b239(a239);
    struct own_c239_type { u64 v; } own_c239 = { b239 }; tell(own_c239.v);
  } goto *steps[*p++];
  at240: {
    u64 a240 = x; lend(&a240);
    u64 b240 = item_b240(a240);
    struct own_c240_type { u64 v; } own_c240 = { b240 }; tell(own_c240.v);
  } goto *steps[*p++];
  at241: {
    u64 a241 = x; lend(&a241);
    u64 b241 = item_b241(a241);
    struct own_c241_type { u64 v; } own_c241 = { b241 }; tell(own_c241.v);
  } goto *steps[*p++];
  at242: {
    u64 a242 = x; lend(&a242);
    u64 b242 = item_b242(a242);
    struct own_c242_type { u64 v; } own_c242 = { b242 }; tell(own_c242.v);
  } goto *steps[*p++];
  at243: {
    u64 a243 = x; lend(&a243);
    u64 b243 = item_b243(a243);
    struct own_c243_type { u64 v; } own_c243 = { b243 }; tell(own_c243.v);
  } goto *steps[*p++];
  at244: {
    u64 a244 = x; lend(&a244);
    u64 b244 = item_b244(a244);
    struct own_c244_type { u64 v; } own_c244 = { b244 }; tell(own_c244.v);
  } goto *steps[*p++];
  at245: {
    u64 a245 = x; lend(&a245);
    u64 b245 = item_b245(a245);
    struct own_c245_type { u64 v; } own_c245 = { b245 }; tell(own_c245.v);
  } goto *steps[*p++];
  at246: {
    u64 a246 = x; lend(&a246);
    u64 b246 = item_b246(a246);
    struct own_c246_type { u64 v; } own_c246 = { b246 }; tell(own_c246.v);
  } goto *steps[*p++];
  at247: {
    u64 a247 = x; lend(&a247);
    u64 b247 = item_b247(a247);
    struct own_c247_type { u64 v; } own_c247 = { b247 }; tell(own_c247.v);
  } goto *steps[*p++];
  at248: {
    u64 a248 = x; lend(&a248);
    u64 b248 = item_b248(a248);
    struct own_c248_type { u64 v; } own_c248 = { b248 }; tell(own_c248.v);
  } goto *steps[*p++];
  at249: {
    u64 a249 = x; lend(&a249);
    u64 b249 = item_b249(a249);
    struct own_c249_type { u64 v; } own_c249 = { b249 }; tell(own_c249.v);
  } goto *steps[*p++];
  at250: {
    u64 a250 = x; lend(&a250);
    u64 b250 = item_b250(a250);
    struct own_c250_type { u64 v; } own_c250 = { b250 }; tell(own_c250.v);
  } goto *steps[*p++];
  at251: {
    u64 a251 = x; lend(&a251);
    u64 b251 = item_b251(a251);
    struct own_c251_type { u64 v; } own_c251 = { b251 }; tell(own_c251.v);
  } goto *steps[*p++];
  at252: {
    u64 a252 = x; lend(&a252);
    u64 b252 = item_b252(a252);
    struct own_c252_type { u64 v; } own_c252 = { b252 }; tell(own_c252.v);
  } goto *steps[*p++];
  at253: {
    u64 a253 = x; lend(&a253);
    u64 b253 = item_b253(a253);
    struct own_c253_type { u64 v; } own_c253 = { b253 }; tell(own_c253.v);
  } goto *steps[*p++];
  at254: {
    u64 a254 = x; lend(&a254);
    u64 b254 = item_b254(a254);
    struct own_c254_type { u64 v; } own_c254 = { b254 }; tell(own_c254.v);
  } goto *steps[*p++];
  at255: {
    u64 a255 = x; lend(&a255);
    u64 b255 = item_b255(a255);
    struct own_c255_type { u64 v; } own_c255 = { b255 }; tell(own_c255.v);
  } goto *steps[*p++];
  at256: {
    u64 a256 = x; lend(&a256);
    u64 b256 = item_b256(a256);
    struct own_c256_type { u64 v; } own_c256 = { b256 }; tell(own_c256.v);
  } goto *steps[*p++];
  at257: {
    u64 a257 = x; lend(&a257);
    u64 b257 = item_b257(a257);
    struct own_c257_type { u64 v; } own_c257 = { b257 }; tell(own_c257.v);
  } goto *steps[*p++];
  at258: {
    u64 a258 = x; lend(&a258);
    u64 b258 = item_b258(a258);
    struct own_c258_type { u64 v; } own_c258 = { b258 }; tell(own_c258.v);
  } goto *steps[*p++];
  at259: {
    u64 a259 = x; lend(&a259);
    u64 b259 = item_b259(a259);
    struct own_c259_type { u64 v; } own_c259 = { b259 }; tell(own_c259.v);
  } goto *steps[*p++];
  at260: {
    u64 a260 = x; lend(&a260);
    u64 b260 = item_b260(a260);
    struct own_c260_type { u64 v; } own_c260 = { b260 }; tell(own_c260.v);
  } goto *steps[*p++];
  at261: {
    u64 a261 = x; lend(&a261);
    u64 b261 = item_b261(a261);
    struct own_c261_type { u64 v; } own_c261 = { b261 }; tell(own_c261.v);
  } goto *steps[*p++];
  at262: {
    u64 a262 = x; lend(&a262);
    u64 b262 = item_b262(a262);
    struct own_c262_type { u64 v; } own_c262 = { b262 }; tell(own_c262.v);
  } goto *steps[*p++];
  at263: {
    u64 a263 = x; lend(&a263);
    u64 b263 = item_b263(a263);
    struct own_c263_type { u64 v; } own_c263 = { b263 }; tell(own_c263.v);
  } goto *steps[*p++];
  at264: {
    u64 a264 = x; lend(&a264);
    u64 b264 = item_b264(a264);
    struct own_c264_type { u64 v; } own_c264 = { b264 }; tell(own_c264.v);
  } goto *steps[*p++];
  at265: {
    u64 a265 = x; lend(&a265);
    u64 b265 = item_b265(a265);
    struct own_c265_type { u64 v; } own_c265 = { b265 }; tell(own_c265.v);
  } goto *steps[*p++];
  at266: {
    u64 a266 = x; lend(&a266);
    u64 b266 = item_b266(a266);
    struct own_c266_type { u64 v; } own_c266 = { b266 }; tell(own_c266.v);
  } goto *steps[*p++];
  at267: {
    u64 a267 = x; lend(&a267);
    u64 b267 = item_b267(a267);
    struct own_c267_type { u64 v; } own_c267 = { b267 }; tell(own_c267.v);
  } goto *steps[*p++];
  at268: {
    u64 a268 = x; lend(&a268);
    u64 b268 = item_b268(a268);
    struct own_c268_type { u64 v; } own_c268 = { b268 }; tell(own_c268.v);
  } goto *steps[*p++];
  at269: {
    u64 a269 = x; lend(&a269);
    u64 b269 = item_b269(a269);
    struct own_c269_type { u64 v; } own_c269 = { b269 }; tell(own_c269.v);
  } goto *steps[*p++];
  at270: {
    u64 a270 = x; lend(&a270);
    u64 b270 = item_b270(a270);
    struct own_c270_type { u64 v; } own_c270 = { b270 }; tell(own_c270.v);
  } goto *steps[*p++];
  at271: {
    u64 a271 = x; lend(&a271);
    u64 b271 = item_b271(a271);
    struct own_c271_type { u64 v; } own_c271 = { b271 }; tell(own_c271.v);
  } goto *steps[*p++];
  at272: {
    u64 a272 = x; lend(&a272);
    u64 b272 = item_b272(a272);
    struct own_c272_type { u64 v; } own_c272 = { b272 }; tell(own_c272.v);
  } goto *steps[*p++];
  at273: {
    u64 a273 = x; lend(&a273);
    u64 b273 = item_b273(a273);
    struct own_c273_type { u64 v; } own_c273 = { b273 }; tell(own_c273.v);
  } goto *steps[*p++];
  at274: {
    u64 a274 = x; lend(&a274);
    u64 b274 = item_b274(a274);
    struct own_c274_type { u64 v; } own_c274 = { b274 }; tell(own_c274.v);
  } goto *steps[*p++];
  at275: {
    u64 a275 = x; lend(&a275);
    u64 b275 = item_b275(a275);
    struct own_c275_type { u64 v; } own_c275 = { b275 }; tell(own_c275.v);
  } goto *steps[*p++];
  at276: {
    u64 a276 = x; lend(&a276);
    u64 b276 = item_b276(a276);
    struct own_c276_type { u64 v; } own_c276 = { b276 }; tell(own_c276.v);
  } goto *steps[*p++];
  at277: {
    u64 a277 = x; lend(&a277);
    u64 b277 = item_b277(a277);
    struct own_c277_type { u64 v; } own_c277 = { b277 }; tell(own_c277.v);
  } goto *steps[*p++];
  at278: {
    u64 a278 = x; lend(&a278);
    u64 b278 = item_b278(a278);
    struct own_c278_type { u64 v; } own_c278 = { b278 }; tell(own_c278.v);
  } goto *steps[*p++];
  at279: {
    u64 a279 = x; lend(&a279);
    u64 b279 = item_b279(a279);
    struct own_c279_type { u64 v; } own_c279 = { b279 }; tell(own_c279.v);
  } goto *steps[*p++];
  at280: {
    u64 a280 = x; lend(&a280);
    u64 b280 = item_b280(a280);
    struct own_c280_type { u64 v; } own_c280 = { b280 }; tell(own_c280.v);
  } goto *steps[*p++];
  at281: {
    u64 a281 = x; lend(&a281);
    u64 b281 = item_b281(a281);
    struct own_c281_type { u64 v; } own_c281 = { b281 }; tell(own_c281.v);
  } goto *steps[*p++];
  at282: {
    u64 a282 = x; lend(&a282);
    u64 b282 = item_b282(a282);
    struct own_c282_type { u64 v; } own_c282 = { b282 }; tell(own_c282.v);
  } goto *steps[*p++];
  at283: {
    u64 a283 = x; lend(&a283);
    u64 b283 = item_b283(a283);
    struct own_c283_type { u64 v; } own_c283 = { b283 }; tell(own_c283.v);
  } goto *steps[*p++];
  at284: {
    u64 a284 = x; lend(&a284);
    u64 b284 = item_b284(a284);
    struct own_c284_type { u64 v; } own_c284 = { b284 }; tell(own_c284.v);
  } goto *steps[*p++];
  at285: {
    u64 a285 = x; lend(&a285);
    u64 b285 = item_b285(a285);
    struct own_c285_type { u64 v; } own_c285 = { b285 }; tell(own_c285.v);
  } goto *steps[*p++];
  at286: {
    u64 a286 = x; lend(&a286);
    u64 b286 = item_b286(a286);
    struct own_c286_type { u64 v; } own_c286 = { b286 }; tell(own_c286.v);
  } goto *steps[*p++];
  at287: {
    u64 a287 = x; lend(&a287);
    u64 b287 = item_b287(a287);
    struct own_c287_type { u64 v; } own_c287 = { b287 }; tell(own_c287.v);
  } goto *steps[*p++];
  at288: {
    u64 a288 = x; lend(&a288);
    u64 b288 = item_b288(a288);
    struct own_c288_type { u64 v; } own_c288 = { b288 }; tell(own_c288.v);
  } goto *steps[*p++];
  at289: {
    u64 a289 = x; lend(&a289);
    u64 b289 = item_b289(a289);
    struct own_c289_type { u64 v; } own_c289 = { b289 }; tell(own_c289.v);
  } goto *steps[*p++];
  at290: {
    u64 a290 = x; lend(&a290);
    u64 b290 = item_b290(a290);
    struct own_c290_type { u64 v; } own_c290 = { b290 }; tell(own_c290.v);
  } goto *steps[*p++];
  at291: {
    u64 a291 = x; lend(&a291);
    u64 b291 = item_b291(a291);
    struct own_c291_type { u64 v; } own_c291 = { b291 }; tell(own_c291.v);
  } goto *steps[*p++];
  at292: {
    u64 a292 = x; lend(&a292);
    u64 b292 = item_b292(a292);
    struct own_c292_type { u64 v; } own_c292 = { b292 }; tell(own_c292.v);
  } goto *steps[*p++];
  at293: {
    u64 a293 = x; lend(&a293);
    u64 b293 = item_b293(a293);
    struct own_c293_type { u64 v; } own_c293 = { b293 }; tell(own_c293.v);
  } goto *steps[*p++];
  at294: {
    u64 a294 = x; lend(&a294);
    u64 b294 = item_b294(a294);
    struct own_c294_type { u64 v; } own_c294 = { b294 }; tell(own_c294.v);
  } goto *steps[*p++];
  at295: {
    u64 a295 = x; lend(&a295);
    u64 b295 = item_b295(a295);
    struct own_c295_type { u64 v; } own_c295 = { b295 }; tell(own_c295.v);
  } goto *steps[*p++];
  at296: {
    u64 a296 = x; lend(&a296);
    u64 b296 = item_b296(a296);
    struct own_c296_type { u64 v; } own_c296 = { b296 }; tell(own_c296.v);
  } goto *steps[*p++];
  at297: {
    u64 a297 = x; lend(&a297);
    u64 b297 = item_b297(a297);
    struct own_c297_type { u64 v; } own_c297 = { b297 }; tell(own_c297.v);
  } goto *steps[*p++];
  at298: {
    u64 a298 = x; lend(&a298);
    u64 b298 = item_b298(a298);
    struct own_c298_type { u64 v; } own_c298 = { b298 }; tell(own_c298.v);
  } goto *steps[*p++];
  at299: {
    u64 a299 = x; lend(&a299);
    u64 b299 = item_b299(a299);
    struct own_c299_type { u64 v; } own_c299 = { b299 }; tell(own_c299.v);
  } goto *steps[*p++];
  at300: {
    u64 a300 = x; lend(&a300);
    u64 b300 = item_b300(a300);
    struct own_c300_type { u64 v; } own_c300 = { b300 }; tell(own_c300.v);
  } goto *steps[*p++];
  at301: {
    u64 a301 = x; lend(&a301);
    u64 b301 = item_b301(a301);
    struct own_c301_type { u64 v; } own_c301 = { b301 }; tell(own_c301.v);
  } goto *steps[*p++];
  at302: {
    u64 a302 = x; lend(&a302);
    u64 b302 = item_b302(a302);
    struct own_c302_type { u64 v; } own_c302 = { b302 }; tell(own_c302.v);
  } goto *steps[*p++];
  at303: {
    u64 a303 = x; lend(&a303);
    u64 b303 = item_b303(a303);
    struct own_c303_type { u64 v; } own_c303 = { b303 }; tell(own_c303.v);
  } goto *steps[*p++];
  at304: {
    u64 a304 = x; lend(&a304);
    u64 b304 = item_b304(a304);
    struct own_c304_type { u64 v; } own_c304 = { b304 }; tell(own_c304.v);
  } goto *steps[*p++];
  at305: {
    u64 a305 = x; lend(&a305);
    u64 b305 = item_b305(a305);
    struct own_c305_type { u64 v; } own_c305 = { b305 }; tell(own_c305.v);
  } goto *steps[*p++];
  at306: {
    u64 a306 = x; lend(&a306);
    u64 b306 = item_b306(a306);
    struct own_c306_type { u64 v; } own_c306 = { b306 }; tell(own_c306.v);
  } goto *steps[*p++];
  at307: {
    u64 a307 = x; lend(&a307);
    u64 b307 = item_b307(a307);
    struct own_c307_type { u64 v; } own_c307 = { b307 }; tell(own_c307.v);
  } goto *steps[*p++];
  at308: {
    u64 a308 = x; lend(&a308);
    u64 b308 = item_b308(a308);
    struct own_c308_type { u64 v; } own_c308 = { b308 }; tell(own_c308.v);
  } goto *steps[*p++];
  at309: {
    u64 a309 = x; lend(&a309);
    u64 b309 = item_b309(a309);
    struct own_c309_type { u64 v; } own_c309 = { b309 }; tell(own_c309.v);
  } goto *steps[*p++];
  at310: {
    u64 a310 = x; lend(&a310);
    u64 b310 = item_b310(a310);
    struct own_c310_type { u64 v; } own_c310 = { b310 }; tell(own_c310.v);
  } goto *steps[*p++];
  at311: {
    u64 a311 = x; lend(&a311);
    u64 b311 = item_b311(a311);
    struct own_c311_type { u64 v; } own_c311 = { b311 }; tell(own_c311.v);
  } goto *steps[*p++];
  at312: {
    u64 a312 = x; lend(&a312);
    u64 b312 = item_b312(a312);
    struct own_c312_type { u64 v; } own_c312 = { b312 }; tell(own_c312.v);
  } goto *steps[*p++];
  at313: {
    u64 a313 = x; lend(&a313);
    u64 b313 = item_b313(a313);
    struct own_c313_type { u64 v; } own_c313 = { b313 }; tell(own_c313.v);
  } goto *steps[*p++];
  at314: {
    u64 a314 = x; lend(&a314);
    u64 b314 = item_b314(a314);
    struct own_c314_type { u64 v; } own_c314 = { b314 }; tell(own_c314.v);
  } goto *steps[*p++];
  at315: {
    u64 a315 = x; lend(&a315);
    u64 b315 = item_b315(a315);
    struct own_c315_type { u64 v; } own_c315 = { b315 }; tell(own_c315.v);
  } goto *steps[*p++];
  at316: {
    u64 a316 = x; lend(&a316);
    u64 b316 = item_b316(a316);
    struct own_c316_type { u64 v; } own_c316 = { b316 }; tell(own_c316.v);
  } goto *steps[*p++];
  at317: {
    u64 a317 = x; lend(&a317);
    u64 b317 = item_b317(a317);
    struct own_c317_type { u64 v; } own_c317 = { b317 }; tell(own_c317.v);
  } goto *steps[*p++];
  at318: {
    u64 a318 = x; lend(&a318);
    u64 b318 = item_b318(a318);
    struct own_c318_type { u64 v; } own_c318 = { b318 }; tell(own_c318.v);
  } goto *steps[*p++];
  at319: {
    u64 a319 = x; lend(&a319);
    u64 b319 = item_b319(a319);
    struct own_c319_type { u64 v; } own_c319 = { b319 }; tell(own_c319.v);
  } goto *steps[*p++];
  at320: {
    u64 a320 = x; lend(&a320);
    u64 b320 = item_b320(a320);
    struct own_c320_type { u64 v; } own_c320 = { b320 }; tell(own_c320.v);
  } goto *steps[*p++];
  at321: {
    u64 a321 = x; lend(&a321);
    u64 b321 = item_b321(a321);
    struct own_c321_type { u64 v; } own_c321 = { b321 }; tell(own_c321.v);
  } goto *steps[*p++];
  at322: {
    u64 a322 = x; lend(&a322);
    u64 b322 = item_b322(a322);
    struct own_c322_type { u64 v; } own_c322 = { b322 }; tell(own_c322.v);
  } goto *steps[*p++];
  at323: {
    u64 a323 = x; lend(&a323);
    u64 b323 = item_b323(a323);
    struct own_c323_type { u64 v; } own_c323 = { b323 }; tell(own_c323.v);
  } goto *steps[*p++];
  at324: {
    u64 a324 = x; lend(&a324);
    u64 b324 = item_b324(a324);
    struct own_c324_type { u64 v; } own_c324 = { b324 }; tell(own_c324.v);
  } goto *steps[*p++];
  at325: {
    u64 a325 = x; lend(&a325);
    u64 b325 = item_b325(a325);
    struct own_c325_type { u64 v; } own_c325 = { b325 }; tell(own_c325.v);
  } goto *steps[*p++];
  at326: {
    u64 a326 = x; lend(&a326);
    u64 b326 = item_b326(a326);
    struct own_c326_type { u64 v; } own_c326 = { b326 }; tell(own_c326.v);
  } goto *steps[*p++];
  at327: {
    u64 a327 = x; lend(&a327);
    u64 b327 = item_b327(a327);
    struct own_c327_type { u64 v; } own_c327 = { b327 }; tell(own_c327.v);
  } goto *steps[*p++];
  at328: {
    u64 a328 = x; lend(&a328);
    u64 b328 = item_b328(a328);
    struct own_c328_type { u64 v; } own_c328 = { b328 }; tell(own_c328.v);
  } goto *steps[*p++];
  at329: {
    u64 a329 = x; lend(&a329);
    u64 b329 = item_b329(a329);
    struct own_c329_type { u64 v; } own_c329 = { b329 }; tell(own_c329.v);
  } goto *steps[*p++];
  at330: {
    u64 a330 = x; lend(&a330);
    u64 b330 = item_b330(a330);
    struct own_c330_type { u64 v; } own_c330 = { b330 }; tell(own_c330.v);
  } goto *steps[*p++];
  at331: {
    u64 a331 = x; lend(&a331);
    u64 b331 = item_b331(a331);
    struct own_c331_type { u64 v; } own_c331 = { b331 }; tell(own_c331.v);
  } goto *steps[*p++];
  at332: {
    u64 a332 = x; lend(&a332);
    u64 b332 = item_b332(a332);
    struct own_c332_type { u64 v; } own_c332 = { b332 }; tell(own_c332.v);
  } goto *steps[*p++];
  at333: {
    u64 a333 = x; lend(&a333);
    u64 b333 = item_b333(a333);
    struct own_c333_type { u64 v; } own_c333 = { b333 }; tell(own_c333.v);
  } goto *steps[*p++];
  at334: {
    u64 a334 = x; lend(&a334);
    u64 b334 = item_b334(a334);
    struct own_c334_type { u64 v; } own_c334 = { b334 }; tell(own_c334.v);
  } goto *steps[*p++];
  at335: {
    u64 a335 = x; lend(&a335);
    u64 b335 = item_b335(a335);
    struct own_c335_type { u64 v; } own_c335 = { b335 }; tell(own_c335.v);
  } goto *steps[*p++];
  at336: {
    u64 a336 = x; lend(&a336);
    u64 b336 = item_b336(a336);
    struct own_c336_type { u64 v; } own_c336 = { b336 }; tell(own_c336.v);
  } goto *steps[*p++];
  at337: {
    u64 a337 = x; lend(&a337);
    u64 b337 = item_b337(a337);
    struct own_c337_type { u64 v; } own_c337 = { b337 }; tell(own_c337.v);
  } goto *steps[*p++];
  at338: {
    u64 a338 = x; lend(&a338);
    u64 b338 = item_b338(a338);
    struct own_c338_type { u64 v; } own_c338 = { b338 }; tell(own_c338.v);
  } goto *steps[*p++];
  at339: {
    u64 a339 = x; lend(&a339);
    u64 b339 = item_b339(a339);
    struct own_c339_type { u64 v; } own_c339 = { b339 }; tell(own_c339.v);
  } goto *steps[*p++];
  at340: {
    u64 a340 = x; lend(&a340);
    u64 b340 = item_b340(a340);
    struct own_c340_type { u64 v; } own_c340 = { b340 }; tell(own_c340.v);
  } goto *steps[*p++];
  at341: {
    u64 a341 = x; lend(&a341);
    u64 b341 = item_b341(a341);
    struct own_c341_type { u64 v; } own_c341 = { b341 }; tell(own_c341.v);
  } goto *steps[*p++];
  at342: {
    u64 a342 = x; lend(&a342);
    u64 b342 = item_b342(a342);
    struct own_c342_type { u64 v; } own_c342 = { b342 }; tell(own_c342.v);
  } goto *steps[*p++];
  at343: {
    u64 a343 = x; lend(&a343);
    u64 b343 = item_b343(a343);
    struct own_c343_type { u64 v; } own_c343 = { b343 }; tell(own_c343.v);
  } goto *steps[*p++];
  at344: {
    u64 a344 = x; lend(&a344);
    u64 b344 = item_b344(a344);
    struct own_c344_type { u64 v; } own_c344 = { b344 }; tell(own_c344.v);
  } goto *steps[*p++];
  at345: {
    u64 a345 = x; lend(&a345);
    u64 b345 = item_b345(a345);
    struct own_c345_type { u64 v; } own_c345 = { b345 }; tell(own_c345.v);
  } goto *steps[*p++];
  at346: {
    u64 a346 = x; lend(&a346);
    u64 b346 = item_b346(a346);
    struct own_c346_type { u64 v; } own_c346 = { b346 }; tell(own_c346.v);
  } goto *steps[*p++];
  at347: {
    u64 a347 = x; lend(&a347);
    u64 b347 = item_b347(a347);
    struct own_c347_type { u64 v; } own_c347 = { b347 }; tell(own_c347.v);
  } goto *steps[*p++];
  at348: {
    u64 a348 = x; lend(&a348);
    u64 b348 = item_b348(a348);
    struct own_c348_type { u64 v; } own_c348 = { b348 }; tell(own_c348.v);
  } goto *steps[*p++];
  at349: {
    u64 a349 = x; lend(&a349);
    u64 b349 = item_b349(a349);
    struct own_c349_type { u64 v; } own_c349 = { b349 }; tell(own_c349.v);
  } goto *steps[*p++];
  at350: {
    u64 a350 = x; lend(&a350);
    u64 b350 = item_b350(a350);
    struct own_c350_type { u64 v; } own_c350 = { b350 }; tell(own_c350.v);
  } goto *steps[*p++];
  at351: {
    u64 a351 = x; lend(&a351);
    u64 b351 = item_b351(a351);
    struct own_c351_type { u64 v; } own_c351 = { b351 }; tell(own_c351.v);
  } goto *steps[*p++];
  at352: {
    u64 a352 = x; lend(&a352);
    u64 b352 = item_b352(a352);
    struct own_c352_type { u64 v; } own_c352 = { b352 }; tell(own_c352.v);
  } goto *steps[*p++];
  at353: {
    u64 a353 = x; lend(&a353);
    u64 b353 = item_b353(a353);
    struct own_c353_type { u64 v; } own_c353 = { b353 }; tell(own_c353.v);
  } goto *steps[*p++];
  at354: {
    u64 a354 = x; lend(&a354);
    u64 b354 = item_b354(a354);
    struct own_c354_type { u64 v; } own_c354 = { b354 }; tell(own_c354.v);
  } goto *steps[*p++];
  at355: {
    u64 a355 = x; lend(&a355);
    u64 b355 = item_b355(a355);
    struct own_c355_type { u64 v; } own_c355 = { b355 }; tell(own_c355.v);
  } goto *steps[*p++];
  at356: {
    u64 a356 = x; lend(&a356);
    u64 b356 = item_b356(a356);
    struct own_c356_type { u64 v; } own_c356 = { b356 }; tell(own_c356.v);
  } goto *steps[*p++];
  at357: {
    u64 a357 = x; lend(&a357);
    u64 b357 = item_b357(a357);
    struct own_c357_type { u64 v; } own_c357 = { b357 }; tell(own_c357.v);
  } goto *steps[*p++];
  at358: {
    u64 a358 = x; lend(&a358);
    u64 b358 = item_b358(a358);
    struct own_c358_type { u64 v; } own_c358 = { b358 }; tell(own_c358.v);
  } goto *steps[*p++];
  at359: {
    u64 a359 = x; lend(&a359);
    u64 b359 = item_b359(a359);
    struct own_c359_type { u64 v; } own_c359 = { b359 }; tell(own_c359.v);
  } goto *steps[*p++];
  at360: {
    u64 a360 = x; lend(&a360);
    u64 b360 = item_b360(a360);
    struct own_c360_type { u64 v; } own_c360 = { b360 }; tell(own_c360.v);
  } goto *steps[*p++];
  at361: {
    u64 a361 = x; lend(&a361);
    u64 b361 = item_b361(a361);
    struct own_c361_type { u64 v; } own_c361 = { b361 }; tell(own_c361.v);
  } goto *steps[*p++];
  at362: {
    u64 a362 = x; lend(&a362);
    u64 b362 = item_b362(a362);
    struct own_c362_type { u64 v; } own_c362 = { b362 }; tell(own_c362.v);
  } goto *steps[*p++];
  done:
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = run_a(x, p);
  return acc;
}
