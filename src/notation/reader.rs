//! Boards one by one, from a contest's layout or from the finder, and two by two if they are pairs.

use std::io::Read;

use super::{
    Advice, Fault, Format, Layout, Lexicon, Note, ReadError, ReadOptions, Remedy, Role, Tokens, contest::Contest,
    find::BoardFinder,
};
use crate::puzzle::Shape;

/// Advice is tried on at most so much text, so that a refusal stays quick.
const MOST_BYTES_TRIED: usize = 4 << 20;

enum BoardSource<'a> {
    Finder(Box<BoardFinder<'a>>),
    Contest(Box<Contest<'a>>, Box<ReadOptions>),
}

/// Every board of an input, or why it is malformed. Only a fatal error ends the sequence.
pub(crate) struct Reader<'a> {
    source: BoardSource<'a>,
    boards: usize,
    /// Only the first error gets advice, since to try it means reading again from the start.
    gives_advice: bool,
    expects_board: bool,
    ended: bool,
}

impl<'a> Reader<'a> {
    pub fn new(input: Box<dyn Read + 'a>, options: &ReadOptions) -> Self {
        let (tokens, mut options) = (Tokens::new(input, Lexicon::new(options)), options.clone());
        if options.format == Format::Pair && options.given_shape().is_none() {
            options.shape = Shape::new(&[3, 3]).ok();
        }
        let source = match options.format {
            Format::Auto | Format::Pair => BoardSource::Finder(Box::new(BoardFinder::new(tokens, options))),
            _ => BoardSource::Contest(Box::new(Contest::new(tokens)), Box::new(options)),
        };
        let expects_board = matches!(source, BoardSource::Finder(_));
        Self { source, boards: 0, gives_advice: true, expects_board, ended: false }
    }

    /// The one note on all the numbers so far that were not used.
    pub fn unused(&self) -> Option<Note> {
        match &self.source {
            BoardSource::Finder(finder) => finder.unused.note(),
            BoardSource::Contest(..) => None,
        }
    }

    fn parts(&self) -> (&Tokens<'a>, &ReadOptions) {
        match &self.source {
            BoardSource::Finder(finder) => (&finder.lines.store.tokens, &finder.lines.store.options),
            BoardSource::Contest(contest, options) => (&contest.tokens, options),
        }
    }

    fn board(&mut self) -> Result<Option<(Layout, Option<Role>)>, Fault> {
        let board = match &mut self.source {
            BoardSource::Finder(finder) => finder.next()?.map(|board| (board, finder.earlier.role)),
            BoardSource::Contest(contest, options) => {
                let board = contest.next(options)?;
                // The text of a large board would otherwise stay in memory while the board is worked on.
                contest.tokens.release(contest.tokens.offset());
                board.map(|board| (board, None))
            }
        };
        self.boards += usize::from(board.is_some());
        Ok(board)
    }

    fn case(&mut self) -> Result<Option<Layout>, Fault> {
        let Some((mut start, first_role)) = self.board()? else { return Ok(None) };
        if self.parts().1.format != Format::Pair {
            if first_role == Some(Role::Goal) && self.boards > 1 {
                let remedies = [Remedy::Format(Format::Pair), Remedy::Shape(Some(start.shape.clone()))];
                let note = Note::new("a board that is labelled as a goal is judged like any other", &[start.line]);
                start.notes.push(note.advising("to aim for it", &remedies));
            }
            return Ok(Some(start));
        }
        let line = start.line;
        let refuse = |cause: &str| Fault::unplaced(format!("the board on line {line} {cause}"));
        let (mut goal, second_role) =
            self.board()?.ok_or_else(|| refuse("has no goal after it; a pair is two boards"))?;
        if matches!(first_role, Some(Role::Start | Role::Goal)) && first_role == second_role {
            return Err(refuse("is labelled like the next one; a pair is a start and a goal"));
        }
        if (start.labels.are_numbers(), start.labels.from_zero) != (goal.labels.are_numbers(), goal.labels.from_zero) {
            return Err(refuse("and the next one do not have the same labels"));
        }
        if first_role == Some(Role::Goal) || second_role == Some(Role::Start) {
            std::mem::swap(&mut start, &mut goal);
            goal.notes
                .push(Note::new("the pair is labelled goal first, so its second board is taken as the start", &[line]));
        }
        Ok(Some(Layout { goal: Some(goal.tiles), notes: [start.notes, goal.notes].concat(), ..start }))
    }

    /// Whether the text, read again with this advice, gives boards, and no error in what is at hand.
    fn works(&self, advice: &Advice) -> bool {
        let (tokens, options) = self.parts();
        let mut options = options.clone();
        for remedy in advice.remedies.iter().cloned() {
            match remedy {
                // Only the user has these values.
                Remedy::Goal | Remedy::Shape(None) | Remedy::Blank(None) => return true,
                Remedy::NamedGoal(_) => options.assumes_goal = false,
                Remedy::Shape(shape) => options.shape = shape,
                Remedy::Blank(blank) => options.blank = blank,
                Remedy::Blanks(blanks) => options.blanks = Some(blanks),
                Remedy::Hole(hole) => options.hole = Some(hole),
                Remedy::Field(field) => options.field = Some(field),
                Remedy::Positions => options.positions = true,
                Remedy::Format(format) => options.format = format,
            }
        }
        let Some((text, is_whole)) = tokens.text.so_far().filter(|(text, _)| text.len() <= MOST_BYTES_TRIED) else {
            return false;
        };
        let mut again = Reader { gives_advice: false, ..Reader::new(Box::new(text), &options) };
        let error = again.find_map(Result::err);
        // Where more is to come, the last board at hand may be cut short.
        again.boards >= self.boards.max(1)
            && error.is_none_or(|_| !is_whole && again.parts().0.text.so_far().is_none_or(|(_, ended)| ended))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Layout, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let expects_board = std::mem::take(&mut self.expects_board);
        let mut fault = match self.case() {
            Ok(None) if expects_board => Fault::unplaced("the input holds no board").fatal(),
            Ok(case) => return case.map(Ok),
            Err(fault) => fault,
        };
        self.ended = fault.is_fatal();
        let gives_advice = std::mem::take(&mut self.gives_advice);
        fault.advice.retain(|advice| gives_advice && self.works(advice));
        // Of several ways to the same end, the first is the best.
        fault.advice.dedup_by(|later, earlier| later.when == earlier.when);
        Some(Err(self.parts().0.text.locate(fault)))
    }
}
