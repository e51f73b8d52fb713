//! Boards among the keys and columns of records.

use slidecheck::notation::{Case, ReadOptions, read};

use super::assert_readings;

/// `A` and `U` are 3x3 boards, and `W` is sixteen tiles, each as a flat list.
fn with_lists(text: &str) -> String {
    let lists =
        [("A", "1,2,3,4,5,6,7,0,8"), ("U", "1,2,3,4,5,6,8,7,0"), ("W", "1,2,3,4,5,6,7,0,9,10,11,12,13,14,15,8")];
    lists.iter().fold(text.replace('\'', "\""), |text, (name, tiles)| text.replace(name, tiles))
}

#[test]
fn each_record_gives_its_own_board() {
    let rows = [
        ("{'rows':2,'cols':8,'tiles':[W]}\n{'tiles':[W]}", "2x8 4x4"),
        ("{'rows':2,'cols':8}\n{'tiles':[W]}\n{'tiles':[W]}\n{'size':4,'tiles':[W]}", "2x8 2x8 4x4"),
        ("{'config':{'rows':2,'cols':8},'tiles':[W]}", "2x8"),
        ("{'g':2,'h':8,'state':[W]}", "4x4"),
        ("rows,cols,a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,name\n4,4,W,first\n8,2,W,next", "4x4 8x2"),
        ("id,rows,cols,c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15\n0,2,8,W\n1,8,2,W", "2x8 8x2"),
        ("{'columns':[0,1,2,3,4,5,6,7,8],'index':[0,1],'data':[[A],[U]]}", "3x3 3x3"),
        ("{'easy':[A],'hard':[U],'puzzle1':[W]}", "3x3 3x3 4x4"),
        ("{'2_moves':[A],'no_solution':[U]}", "3x3 3x3"),
        ("{'puzzle':1234,'perm':[U]}", "3x3"),
        ("{'tutorial':{'board':[A]},'levels':[{'board':[U]},{'board':[W]}]}", "3x3 3x3 4x4"),
        ("[{'id':7,'t0':1,'t1':2,'t2':3,'t3':0},{'id':9,'t0':1,'t1':2,'t2':0,'t3':3}]", "2x2 2x2"),
        ("id,row1,row2\n1,'[1,2,3]','[4,5,0]'", "2x3"),
        ("easy = [A]\nsolution = [8,5,2,1,4,7,8,5,2]\nhard = [U]", "3x3 3x3"),
        ("[[level]]\ntiles = [A]", "3x3"),
        ("a,b,c,d,e,f,g,h,i,name\nA,first", "3x3"),
        ("a,b,c,d,e,f,g,h,i\nA\nU", "3x3 3x3"),
        (
            "- board: [W]\n  cols: 8\n  rows: 2\n- board: [W]\n  cols: 4\n  rows: 4\n- board: [W]\n  cols: 2\n  rows: 8\n",
            "2x8 4x4 8x2",
        ),
        (
            "[[level]]\ntiles = [W]\nrows = 4\n\n[[level]]\ntiles = [W]\nrows = 2\n\n[[level]]\ntiles = [W]\n",
            "4x4 2x8 4x4",
        ),
        ("rows = 2\na = [W]\nrows = 4\nb = [W]\nrows = 8\nc = [W]\n", "2x8 4x4 8x2"),
        ("{'rowCount':1,'rows':[{'board':[A]}]}", "3x3"),
        ("{'rows':2,'cols':8,'levels':[{'board':[W]},{'board':[W]}]}", "2x8 2x8"),
        ("[Level1]\nSize=3\nTiles=A\n\n[Level2]\nSize=3\nTiles=U", "3x3 3x3"),
        ("<levels>\n<level id='1'>A</level>\n<level id='2'>U</level>\n</levels>", "3x3 3x3"),
        ("1,A,21\n2,W,35", "3x3 4x4"),
        ("   0  1  2  3\n0  1  2  3  4\n1  5  6  7  0", "2x4"),
    ];
    for (text, expected) in rows {
        let text = with_lists(text);
        let shape =
            |case: Result<Case, _>| case.unwrap_or_else(|error| panic!("{text}: {error}")).board.shape().to_string();
        assert_eq!(
            Vec::from_iter(read(text.as_bytes(), &ReadOptions::default()).map(shape)).join(" "),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_record_in_doubt_is_asked_about() {
    let rows = [
        ("{'shuffled':[U],'solved':[A]}", "", "boards under `shuffled` and `solved`"),
        ("dealt,target\n'U','A'", "", "boards under `dealt` and `target`"),
        ("[{'tilePositions':[A]}]", "", "gives each tile's cell"),
        ("{'tileLocations':[A]}", "", "gives each tile's cell"),
        ("blank_pos,tile1_pos,tile2_pos,tile3_pos\n3,0,1,2", "", "gives each tile's cell"),
        ("# position of each tile\nA", "", "gives each tile's cell"),
        ("{'rowCount':2,'rows':[{'board':[W]},{'board':[W]}]}", "", "may give its sides"),
        ("a = [W]\nrows = 2\ncols = 8\nb = [W]", "", "may give its sides"),
        ("size,tiles\n2x3,1 2 3 4 0 5\n3x2,1 2 3 0 5 4", "shape=2x3", "one shape cannot fit both"),
        ("['123456708','12345687','867254301']", "", "a flat list of 8 tiles"),
        ("{'tile_to_cell':[A]}", "", "gives each tile's cell"),
        ("t0,t1,t10,t11,t12,t13,t14,t15,t2,t3,t4,t5,t6,t7,t8,t9\nW", "", "`t15` comes before `t2`"),
        ("r0c0,r1c0,r0c1,r1c1\n1,2,3,0", "", "`r1c0` comes before `r0c1`"),
        ("{'sprite':{'rows':2,'cols':8},'tiles':[W]}", "", "may give its sides"),
        ("[{'w':4,'h':4,'tiles':[W]},{'w':8,'h':2,'tiles':[W]}]", "", "may give its sides"),
        ("{'size':'2x8','tiles':[W]}\n{'size':'4x4','tiles':[W]}", "shape=2x8", "one shape cannot fit both"),
        ("[{'board':[A]},{'board':[1,2,3,4,5,5,7,8,0]}]", "", "tile 5 appears twice"),
        ("name,board\nfirst,timeout\nnext,'A'", "field=board", "`timeout` is not a tile"),
        ("{'history':[{'board':[A]}]}", "", "a list of moves"),
    ];
    let texts = rows.map(|(text, ..)| with_lists(text));
    let rows = texts.iter().zip(rows).map(|(text, (_, flags, cause))| (&**text, flags, cause));
    assert_readings(rows, |found, cause| found.contains(cause));
}

#[test]
fn a_field_or_positions_say_it_outright() {
    let rows = [
        ("a,b\n1 2 3 0,1 0 3 2", "field=b", "1 0/3 2"),
        ("a,b\n1 2 3 0,1 0 3 2", "field=1", "1 2/3 0"),
        ("{\"start\": [1,2,3,0], \"goal\": [1,0,3,2]}", "field=goal", "1 0/3 2"),
        (
            "{\"start\": {\"board\": [1,2,3,0], \"cost\": 5}, \"goal\": {\"board\": [1,0,3,2]}}",
            "field=start",
            "1 2/3 0",
        ),
        ("{\"moves\": [1,2,3,0]}", "field=moves", "1 2/3 0"),
        ("[[[1,2,3,0], [1,0,3,2], 5]]", "field=2", "1 0/3 2"),
        ("5 1 2 3 0", "field=2-5", "1 2/3 0"),
        ("[[7,1,2,3,0],[4,1,0,3,2]]", "field=2-5", "1 2/3 0 & 1 0/3 2"),
        ("7 123456780 4\n9 123456708 2", "field=2", "1 2 3/4 5 6/7 8 0 & 1 2 3/4 5 6/7 0 8"),
        ("name,p,q,r,s,t,u\nfirst,1,2,3,4,5,0", "field=2-7 shape=2x3", "1 2 3/4 5 0"),
        (",a,b,c\n0,1,2,3\n1,4,5,6\n2,7,8,0", "field=2-4", "1 2 3/4 5 6/7 8 0"),
        ("3 5 0 1 7 6 2 8 4", "positions=", "2 3 6/0 8 1/5 4 7"),
        ("2 3 4 1", "positions=", "0 1/2 3"),
        ("1 2 3 0", "positions= blank=3", "0 1/2 3"),
        ("1\n2\n1 2 3 0", "positions= format=sized", "line 2, column 1: `2` is none of the cells"),
        ("0 1 1 3", "positions=", "line 1, column 5: cell 1 is given to two tiles"),
        ("a,b\n1 2 3 0,5", "field=c", "line 2, column 1: the input holds no board: no record has one under `c`"),
        ("1 2 3 0", "field=2-5", "line 1, column 1: this line has 4 columns, and 5 are due"),
    ];
    assert_readings(rows, |found, expected| found.starts_with(expected));
}
