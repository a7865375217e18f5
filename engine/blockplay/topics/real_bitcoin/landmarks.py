"""Real blocks that the lessons look at. Their hashes are not stored: the kit works them out."""

from typing import NamedTuple

from blockplay.base.language import N_
from blockplay.chain.headers import Header


class Landmark(NamedTuple):
    height: int
    story: str
    header: Header


_FAMOUS = (
    Landmark(
        height=0,
        story=N_("The first block"),
        header=Header(
            version=0x1,
            previous="0000000000000000000000000000000000000000000000000000000000000000",
            merkle_root="4a5e1e4baab89f3a32518a88c31bc87f618f76673e2cc77ab2127b7afdeda33b",
            time=1231006505,
            bits=0x1D00FFFF,
            nonce=2083236893,
        ),
    ),
    Landmark(
        height=1,
        story=N_("The first block to link to another"),
        header=Header(
            version=0x1,
            previous="000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f",
            merkle_root="0e3e2357e806b6cdb1f70b54c3a3a17b6714ee1f0e68bebb44a74b1efd512098",
            time=1231469665,
            bits=0x1D00FFFF,
            nonce=2573394689,
        ),
    ),
    Landmark(
        height=2,
        story=N_("The next link in the chain"),
        header=Header(
            version=0x1,
            previous="00000000839a8e6886ab5951d76f411475428afc90947ee320161bbf18eb6048",
            merkle_root="9b0fc92260312ce44e74ef369f5c66bbb85848f2eddd5a7a1cde251e54ccfdd5",
            time=1231469744,
            bits=0x1D00FFFF,
            nonce=1639830024,
        ),
    ),
    Landmark(
        height=170,
        story=N_("The first payment between two people"),
        header=Header(
            version=0x1,
            previous="000000002a22cfee1f2c846adbd12b3e183d4f97683f85dad08a79780a84bd55",
            merkle_root="7dac2c5666815c17a3b36427de37bb9d2e2c5ccec3f8633eb91a4205cb4c10ff",
            time=1231731025,
            bits=0x1D00FFFF,
            nonce=1889418792,
        ),
    ),
    Landmark(
        height=57_043,
        story=N_("10,000 bitcoins for two pizzas"),
        header=Header(
            version=0x1,
            previous="0000000013e7e85518dac94d012d73253d3fdac5c30c4143b177f3086f129580",
            merkle_root="5c1d2211f598cd6498f42b269fe3ce4a6fdb40eaa638f86a0579c4e63a721b5a",
            time=1274552191,
            bits=0x1C159C24,
            nonce=188133155,
        ),
    ),
    Landmark(
        height=100_000,
        story=N_("A block with four transactions"),
        header=Header(
            version=0x1,
            previous="000000000002d01c1fccc21636b607dfd930d31d01c3a62104612a1719011250",
            merkle_root="f3e94742aca4b5ef85488dc37c06c3282295ffec960994b2c0d5ac2a25a95766",
            time=1293623863,
            bits=0x1B04864C,
            nonce=274148111,
        ),
    ),
    Landmark(
        height=210_000,
        story=N_("The first halving"),
        header=Header(
            version=0x2,
            previous="00000000000000f3819164645360294b5dee7f2e846001ac9f41a70b7a9a3de1",
            merkle_root="3cdd40a60823b1c7356d0987078e9426724c5b3ab439c2d80ad2bdd620e603d8",
            time=1354116278,
            bits=0x1A04E0EA,
            nonce=4069828196,
        ),
    ),
    Landmark(
        height=630_000,
        story=N_("The third halving"),
        header=Header(
            version=0x20000000,
            previous="0000000000000000000d656be18bb095db1b23bd797266b0ac3ba720b1962b1e",
            merkle_root="b191f5f973b9040e81c4f75f99c7e43c92010ba8654718e3dd1a4800851d300d",
            time=1589225023,
            bits=0x17117A39,
            nonce=2302182970,
        ),
    ),
    Landmark(
        height=840_000,
        story=N_("The fourth halving"),
        header=Header(
            version=0x2A5FE000,
            previous="0000000000000000000172014ba58d66455762add0512355ad651207918494ab",
            merkle_root="031b417c3a1828ddf3d6527fc210daafcc9218e81f98257f88d4d43bd7a5894f",
            time=1713571767,
            bits=0x17034219,
            nonce=3932395645,
        ),
    ),
)
LANDMARKS = {landmark.height: landmark for landmark in _FAMOUS}

REAL_FORK = (
    Landmark(
        height=822_940,
        story=N_("The last block before the fork"),
        header=Header(
            version=0x23A14000,
            previous="000000000000000000004798ef3a3e3582e9afb0531edf92fc83c15bb97f3b21",
            merkle_root="abacb124a6c0f3aaff41b42452d744e6c16382c632faead12fd6bcab732313d9",
            time=1703545559,
            bits=0x1703E8B3,
            nonce=1583153781,
        ),
    ),
    Landmark(
        height=822_941,
        story=N_("The block that lost"),
        header=Header(
            version=0x20000000,
            previous="00000000000000000000fe516d119e7d6613a4bb0a200f8a099b828854310e77",
            merkle_root="c6eb6509986c91693acd5fcdd132fa80f78f6ba9708cad7516801385c01fb32c",
            time=1703545589,
            bits=0x1703E8B3,
            nonce=3836769994,
        ),
    ),
    Landmark(
        height=822_941,
        story=N_("The block that won"),
        header=Header(
            version=0x22098000,
            previous="00000000000000000000fe516d119e7d6613a4bb0a200f8a099b828854310e77",
            merkle_root="49fcb9c455f9a3c01a96f0f45a46f92ed190dc27916e9bb0a92827995ab16a3b",
            time=1703545589,
            bits=0x1703E8B3,
            nonce=2958123623,
        ),
    ),
    Landmark(
        height=822_942,
        story=N_("The block that decided"),
        header=Header(
            version=0x200B4000,
            previous="00000000000000000001830206321da870be189349d28d92202c9a63940e6817",
            merkle_root="49aa3c44c985d91fe76ab7a7392fb89e8bf0bc51b202de34b1af7581b99b900b",
            time=1703546020,
            bits=0x1703E8B3,
            nonce=940849692,
        ),
    ),
)

TXIDS_OF_BLOCK_100_000 = (
    "8c14f0db3df150123e6f3dbbf30f8b955a8249b62ac1d1ff16284aefa3d06d87",
    "fff2525b8931402dd09222c50775608f75787bd2b87e56995a7bdd30f79702c4",
    "6359f0868171b1d194cbee1af2f16ea598ae8fad666d9b012c8ed2b79a236ec4",
    "e9a66845e05d5abc0ad04ec80f774a7e585c6e8db975962d069a522137b80c1d",
)

NEAR_FIRST_NONCE = 2_083_235_000
"""Where the search for block 0's nonce starts. From 0 it would take two thousand million tries."""
