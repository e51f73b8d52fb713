//! What is said beside the boards that are read.

use slidecheck::notation::{ReadOptions, read};

#[test]
fn an_inferred_blank_is_noted() {
    let case = read(&b"\n1 2/3 4"[..], &ReadOptions::default()).next().unwrap().unwrap();
    assert_eq!(
        (case.line, &*case.notes[0].text),
        (2, "the tiles run from 1 to 4 with no blank, so 4 is taken as the blank")
    );
}

#[test]
fn numbers_that_were_not_used_are_listed_in_one_note() {
    for (text, expected) in [
        ("Puzzle 1\n312645078\nPuzzle 2\n142305678\n# 9 moves", ""),
        ("Depth 2\n312645078\n312405678\nDepth 4\n142305678", "line 1 and line 4"),
        ("7 1 2 3 0\n8 1 0 3 2\n9 0 1 3 2", ""),
        ("7 1 2 3 0\n8 1 0 3 2\n4 0 1 3 2", "column 1"),
        ("id,board,moves,name\n1,1 2 3 0,5,a\n2,1 0 3 2,9,b", "`moves`"),
        (
            "{\"board\": [1,2,3,0], \"seed\": 4}\n{\"seed\": 8}\n{\"board\": [1,0,3,2], \"seed\": 2}",
            "`seed` and line 2",
        ),
        ("1 2 3/4 5 6/7 8 0\n# 1 2 3/4 5 6/8 7 0", "line 2"),
        ("2,\n1,3\n,2\n", "line 1"),
        ("name,board\nfirst,timeout\nnext,1 2 3 0", "line 2"),
        ("id,board\n1,\n2,\"[1, 2, 3, 0]\"\n3,\"[1, 0, 3, 2]\"", "line 2"),
        ("[{\"id\": 1, \"board\": [1,2,3,0]}, {\"id\": 2, \"error\": \"timeout\"}]", "record 2"),
        ("[[1,2,3,4,5,6,7,0,8], null, [1,2,3,4,5,6,8,7,0]]", "record 2"),
        ("{\"easy\": \"123456708\", \"medium\": null, \"hard\": \"123456870\"}", "`medium`"),
        ("rows,cols,tiles\n2,2,\n2,2,1 2 3 0", "line 2"),
        ("(setq a '(1 2 3 0))(setq a '(1 0 3 2))", "column 2"),
    ] {
        let notes = Vec::from_iter(read(text.as_bytes(), &ReadOptions::default()).flat_map(|case| case.unwrap().notes));
        let expected = (!expected.is_empty()).then(|| format!("not read as tiles: {expected}"));
        assert_eq!(Vec::from_iter(notes.into_iter().map(|note| note.text)), Vec::from_iter(expected), "{text:?}");
    }
}

#[test]
fn a_text_that_could_be_other_boards_is_never_read_in_silence() {
    let texts = [
        "boards = [[1, 2, 3, 4, 0, 5, 7, 8, 6]]",
        "1/2/3/4/0/6/7/5/8",
        "[{\"b: [1,2,3,0]}, {\"b\": \"1 0/3 2\"}]",
        "0,1,2,3,4,5,6,7,8\n4,1,3,7,2,6,0,5,8",
        "listOf(1,2,3,4,5,6,7,8,9,10,11,0,13,14,15,12).chunked(8)",
        "#define W 8\n#define H 2\nint b[H][W] = {1,2,3,4,5,6,7,8,9,10,11,0,13,14,15,12};",
        "np.array([1,2,3,4,5,6,7,8,9,10,11,0,13,14,15,12]).reshape(-1, 8)",
        "8 columns\n[1,2,3,4,5,6,7,8,9,10,11,0,13,14,15,12]",
        "786o\n150\n342",
        "A\n0 4\n7 8\n6 5\n9 2\n1 3",
        "K\n_ D\nG H\nF E\nI B\nA C",
        "C%DEF\n0542\n8619\nB3A7",
        "2,\n\n2,1\n3,",
        "7 x 2 1 six\n8 x 3 2 1\n9 3 1 x 2",
        "7 x 1 six 3\n8 x 1 2 3\n9 x 1 3 2",
        "0 x 2 six 3\n1 x 1 2 3\n2 x 1 3 2",
        "| 2 |  |\n| -3 | 1 |\n| 3 | 2 |\n| 1 |  |",
        "HAF\nE?C\n_GD\n\nDGC\nHEA\n_FB",
        "a = [[C, G, A, E, _], [B, H, I, D, F]]\nb = [[I, H, B, F, A]]",
    ];
    for text in texts {
        let mut cases = read(text.as_bytes(), &ReadOptions::default());
        assert!(cases.any(|case| !case.is_ok_and(|case| case.notes.is_empty())), "{text:?}");
    }
}
