// AES rounds and polynomial products on several vectors.

def HasAes2 : Feature<"sve-aes2">;

let Requires = EitherMode<[HasSve, HasAes2], [HasSme, HasAes2, Feature<"ssve-aes">]> in {
  def : MultiFamily<"svaes{Op}_lane[_{T}_x{N}]", [u8], "{Op.Means} {N} vectors with one round key.",
                    [Each<Op, [Phrase<"e", "Encrypt">, Phrase<"emc", "Encrypt and mix">,
                               Phrase<"d", "Decrypt">, Phrase<"dimc", "Decrypt and unmix">]>]> {
    let Takes = (args Result:$zdn, Sv<T>:$keys, SvImm<(below 4)>:$imm_index);
    let Lowering = (SveCall<"aes{Op}.lane.x{N}"> (spread $zdn), $keys, $imm_index);
  }

  let Returns = Vectors<T, x2> in {
    def : SveFamily<"svpmull_pair[{Last}_{T}_x2]", [u64],
                    "Multiply the even and the odd lanes as polynomials.", [EachLast]> {
      let Takes = (args Sv<T>:$zn, SvOrScalar<T>:$zm);
      let Lowering = (SveCall<"pmull.pair.x2"> $zn, (splat Sv<T>, $zm));
    }

    def : SveFamily<"svpmlal_pair[{Last}_{T}_x2]", [u64],
                    "Add the polynomial products of the even and of the odd lanes.", [EachLast]> {
      let Takes = (args Result:$zda, Sv<T>:$zn, SvOrScalar<T>:$zm);
      let Lowering = (SveCall<"pmlal.pair.x2"> (spread $zda), $zn, (splat Sv<T>, $zm));
    }
  }
}
